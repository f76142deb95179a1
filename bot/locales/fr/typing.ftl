# What is said of typed text and of files that cannot be read.

refusal-ambiguous-number = « { $text } » peut se lire en milliers ou en décimales. Écrivez 1500, ou 1,5.
refusal-unknown-choice = « { $text } » ne figure pas parmi : { $choices }.
refusal-unknown-topic-near = Aucune règle ne correspond à « { $text } ». Vouliez-vous dire « { $topic } » ?
refusal-bad-stats = « { $text } » n’est pas une liste de caractéristiques. Écrivez chaque nom, puis sa valeur : `{ $example }`.
refusal-unknown-stat = « { $text } » n’est pas une caractéristique de { $system }. En voici quelques-unes : `{ $example }`.
refusal-unknown-stat-near = « { $text } » n’est pas une caractéristique. Vouliez-vous dire { $stat } ?
refusal-stat-needs-value = Il faut une valeur après { $stat } : `{ $stat } 3`.
refusal-gauge-needs-gm-set = « { $stat } » désigne des dégâts, pas une caractéristique : utilisez `/degats`, ou `/mj fixer`.
refusal-edit-would-kill = Avec cette fiche, { $name } succomberait à ses blessures. Si c’est voulu, le MJ peut utiliser `/mj fixer`.
refusal-bad-roll = « { $text } » n’est pas un jet. Essayez { $example }.
refusal-bad-die = Il faut au moins un dé, de 2 à { $limit } faces : `2d6`.
refusal-too-many-dice = Un jet compte au plus { $limit } dés.
refusal-number-too-large = Dans un jet, un nombre ne dépasse pas { $limit }, et on lance au plus { $dice } dés.
refusal-expression-too-long = Une expression compte au plus { $limit } caractères.
refusal-not-rollable = { $stat } ne se lance pas.
refusal-pool-needs-character = Il faut un personnage pour lancer une réserve nommée.
refusal-impossible-face = Un d{ $sides } ne peut pas faire { $face }. Donnez d’autres faces avec `:dice`.
refusal-bad-damage = « { $text } » n’est pas une valeur de dégâts. Essayez { $example }.
refusal-too-much-damage = Un coup fait au plus { $limit } dégâts.
refusal-damage-contradicts = « { $text } » contredit le `type` ou la `localisation` indiqués. Gardez l’un des deux.
refusal-bad-duration = « { $text } » n’est pas une durée. Essayez `8h`, `1h30`, `90 min`, `3 jours` ou `1 semaine`.
refusal-duration-needs-unit = Il manque une unité à « { $text } » : `8 min`, `8h` ou `8 jours`.
refusal-duration-too-long = Une durée ne dépasse pas un an (365 jours).
refusal-bad-repeat = Un jet se répète de 1 à { $limit } fois : `3#8`.
refusal-label-holds-roll = « { $text } » ressemble à la suite du jet, et ne serait pas compté. Ajoutez-le avec + ou - avant le libellé, ou faites-le précéder de `#` et d’une espace si ce n’est que du texte : { $example }.
refusal-which-limb = « { $field } », mais de quel côté ? Précisez : { $choices }.
refusal-row-mismatch = « { $text } » compte { $count } noms, et pas autant de nombres. Donnez-en un par nom, dans le même ordre.
refusal-sheet-too-long = Une fiche compte au plus { $limit } caractères et { $lines } lignes.

## Skills and weapons

refusal-bad-skill = « { $text } » ne se lit pas comme une compétence. Essayez { $example }.
refusal-skill-needs-attribute = « { $text } » n’est pas dans la liste des compétences : il lui faut son attribut, comme `Cuisine 3+LOG`.
refusal-skill-has-attribute = { $stat } va toujours avec { $field } : inutile de donner l’attribut.
refusal-gear-out-of-bounds = Dans « { $text } », un nombre sort des limites : il va de { $low } à { $high }.
refusal-sign-unclear = Faut-il modifier { $stat }, ou lui donner cette valeur ? Écrivez `{ $stat } -2`, ou `{ $stat } 2`.
refusal-weapon-needs-damage = « { $text } » n’est pas une arme toute faite : il lui faut ses dégâts, comme { $example }.
refusal-bad-weapon = « { $text } » ne se lit pas dans une arme. Essayez { $example }.
refusal-bad-weapon-damage = « { $text } » ne donne pas les dégâts d’une arme. Essayez { $example }.
refusal-bad-ranges = « { $text } » ne donne pas les portées d’une arme. Indiquez le modificateur à portée courte, moyenne et longue, avec x pour hors de portée, et au moins une portée possible : `0/-2/x`.
refusal-weapon-of-other-system = « { $text } » : en { $system }, une arme n’a ni portées, ni défense, ni élément. Essayez { $example }.
refusal-weapon-twice = « { $text } » désigne deux armes différentes. Donnez à chacune son nom.

## Files

refusal-in-row = Ligne { $number } : { $cause } Rien n’a été importé.
refusal-in-entry = Entrée { $number } : { $cause } Rien n’a été importé.
refusal-file-too-large = Un fichier ne peut pas dépasser { $limit } Mio.
refusal-file-too-complex = Ce fichier est trop imbriqué, ou contient bien plus qu’une table de personnages.
refusal-file-empty = Ce fichier ne contient aucun personnage.
refusal-file-not-text = Ce n’est ni du texte ni un classeur. Envoyez du JSON, du CSV, du TSV, un .xlsx, un .xls ou un .ods.
refusal-file-unavailable = Impossible de lire le fichier « { $text } ».
refusal-file-of-other-system = Ce fichier est prévu pour { $system }, et cette table joue à l’autre système.
refusal-file-is-a-table = Ce fichier contient toute une table : le MJ la charge avec `/mj importer`.
refusal-bad-json = Le JSON est incorrect à la ligne { $line }, colonne { $column }.
refusal-bad-csv = Le CSV est illisible à la ligne { $line } : une cellule est démesurée, ou un guillemet n’est pas fermé.
refusal-unknown-json = Ce JSON n’est ni un export Toubib ni un acteur Foundry VTT.
refusal-actor-not-a-character = Cet acteur est un appareil, un programme ou un véhicule sans autopilote, pas un personnage.
refusal-newer-export = Cet export vient d’un Toubib plus récent. Demandez une mise à jour à l’hébergeur.
refusal-bad-export = L’export est abîmé : « { $text } » est absent ou incorrect.
refusal-no-header = Aucun en-tête trouvé. Une ligne doit avoir une cellule `nom`, `personnage` ou `name`, avec les caractéristiques à côté ou en dessous. Un profil doit avoir le nom de son personnage sur la ligne du dessus.
refusal-column-twice = La colonne « { $text } » fait double emploi.
refusal-extra-cells = Il y a plus de cellules que de titres. Un nom ou un nombre contient-il une virgule, sans guillemets autour ?
refusal-name-twice = { $name } figure deux fois dans le fichier.
refusal-import-would-overwrite = Déjà à cette table : { $names }. Rien n’a été importé. Ajoutez `remplacer:oui` pour écraser.
refusal-import-would-replace-table = Cette table a déjà des personnages : rien n’a été importé. Ajoutez `remplacer:oui` pour tout remplacer par le fichier.

## What a file or a pasted block held that was left out

note-column = Colonnes ignorées : { $items }.
note-unnamed-column = Cellules ignorées dans une colonne sans titre, lignes : { $items }.
note-row = Lignes ignorées, sans nom ni caractéristique : { $items }.
note-key = Champs ignorés : { $items }.
note-actor = Acteurs ignorés, car ce ne sont pas des personnages : { $items }.
note-total = Lignes de totaux, ignorées : { $items }.
note-cell = Cellules incomprises, laissées de côté : { $items }.
note-text = Incompris, et laissé de côté : { $items }.
refusal-too-many-skills = Une fiche compte au plus { $limit } compétences.
refusal-too-many-weapons = Une fiche compte au plus { $limit } armes.

refusal-in-column = Colonne { $number } : { $cause } Rien n’a été importé.
note-noted-column = Colonnes gardées en notes : { $items }.
note-score-column = Colonnes lues comme des scores : { $items }.
