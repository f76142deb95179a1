# What happened. An event that carries a figure reaches players, for an NPC, only through its .veiled form.

event-roll = { $name } lance les dés.
    .veiled = { $name } fait un jet caché.
event-label = « { $text } »
    .veiled = { $name } tente quelque chose.
event-no-character-used = Aucune pénalité de personnage n’a été appliquée : nommez-en un, ou choisissez le vôtre avec `/personnage choisir`.
event-awaiting-fate = ⏳ { $name } est entre la vie et la mort.
event-fate-accepted = { $name } s’en remet aux dés.

## Changes of state

event-now-conscious = { $name } peut de nouveau agir.
event-now-stunned = 💫 { $name } est sous le choc.
event-now-unconscious = 💤 { $name } perd connaissance.
event-now-dying = 🩸 { $name } est à l’agonie.
    .extra = 🩸 { $name } est à terre.
event-now-coma = 🩸 { $name } sombre dans le coma.
    .extra = 🩸 { $name } est à terre.
event-now-dead = 💀 { $name } meurt.
    .machine = 💥 { $name } est hors service.
event-effect-set = { $name } : { $effect }.
event-effect-ends = { $name } : fin de l’effet « { $effect } ».

event-unharmed = { $name } ne subit aucun dégât.

## Care

event-stabilize-begins = On tente de stabiliser { $name } ({ $method }).
event-heal-begins = On commence à soigner { $name } ({ $method }).
event-care-interrupted = { $name } : la nouvelle blessure interrompt les soins.
event-care-cancelled = { $name } : les soins sont abandonnés.
event-stabilized = { $name } : état stabilisé.

## Time and combat

event-round-ends = Fin du tour { $round }.
event-time-passes = Temps écoulé : { $duration }.
event-rest-passes = { $duration } de repos.
event-extras-do-not-recover = Les figurants restent dans l’état où ils sont tombés : `/mj retablir` les guérit.
event-stop-dying = ⛔ Arrêt { $after } : { $name } est à l’agonie.
event-stop-dead = ⛔ Arrêt { $after } : { $name } a succombé.
event-stop-fate = ⛔ Arrêt { $after } : { $name } est entre la vie et la mort.
event-stop-worsens = ⛔ Arrêt { $after } : { $name } va plus mal.
event-stop-steps = ⛔ Arrêt { $after } : une commande n’en joue pas davantage.
event-set-aside = { $name } : une commande ne peut en jouer plus de { $duration } ; le reste du temps est sans effet.
event-combat-starts = Le combat commence.
event-combat-ends = Le combat est terminé.
event-joins = { $name } entre en combat, initiative { $score }.
    .veiled = { $name } entre en combat.
event-leaves = { $name } quitte le combat.
event-turn-ends = { $name } passe la main.
event-passed-over = { $name } ne peut pas jouer.

## Players' requests

event-asks = Demande au MJ : `{ $command }`, pour { $name }.
event-declined = Demande abandonnée.
event-request-damage = Dégâts : { $text }.
event-request-kind = Type : { $kind }.
event-request-location = Localisation : { $location }.
event-request-soak = Armure : { $soak }.
event-request-rest = Durée : { $duration }.
event-request-carer = Soignant : { $name }.
event-request-improved = Dans de meilleures conditions.
event-request-modifier = Modificateur : { $text }.
event-request-force = Même si quelqu’un est en danger.

## The table

event-created = { $name } rejoint la table.
event-imported = { $name } : fiche importée.
event-replaced = { $name } : fiche remplacée depuis un fichier, blessures et points compris.
event-deleted = { $name } quitte la table.
event-edited = { $name } : { $stats }.
event-overridden = Le MJ corrige { $name } : { $stats }.
event-chosen = { $name } devient le personnage par défaut.
event-restored = { $name } retrouve toute sa santé et tous ses points.
event-refreshed = { $name } retrouve tous ses points.
event-assigned = { $name } passe aux mains de { $user }.
event-becomes-player = { $name } rejoint les PJ : chacun peut voir ses chiffres.
event-set-up = La configuration de la table change.
event-rule-changed = { $setting } : { $mode }.
event-table-founded = Ce salon reçoit sa propre table.
event-table-imported = La table est chargée depuis un fichier.
event-undone = ↩ Annulé : { $title }, par { $user }.
event-put-back = { $name } retrouve son état d’avant.
event-care-left = { $other } cesse de soigner { $name }.
event-real-dice = ✋ Vrais dés, saisis à la main.
event-defense-waits = { $name } doit lancer sa défense contre { $other }.

## Attacks

event-attacks = { $name } attaque : { $weapon }.
event-lands = { $other } touche { $name }.
event-misses = { $other } rate { $name }.
event-holds-fire = { $name } n’attaque pas : plus aucune cible debout.
event-attack-lapses = { $name } est déjà sans vie : l’attaque en attente est sans objet.
event-target-changed = ⚠ { $name } a changé depuis l’attaque, et la subit dans son état actuel.
event-attacker-changed = ⚠ { $name } a changé depuis son attaque.
event-attacker-gone = ⚠ L’attaquant a quitté la table entre-temps.
event-turn-changed = ⚠ Le tour a changé depuis l’attaque.
event-round-waits = Le tour ne peut pas finir tant qu’une vie tient à ce jet.
event-stop-defenses = ⛔ Le temps n’a pas avancé : les défenses en attente demandent d’abord votre attention.
event-readies = { $name } prend en main : { $weapon }.
event-takes-stance = { $name } choisit : { $stance }.
event-delays = { $name } laisse passer le suivant.
event-named-set = { $name } : { $named }.
event-named-ends = { $name } : fin de l’effet « { $named } ».
event-conditions-set = Conditions des soins pour { $name } : { $conditions }.
event-request-attack = { $name } · { $weapon }
event-request-range = Portée : { $range }.
event-request-defense = Défense : { $defense }.
event-request-edge = Avec la Chance.
event-request-difficulty = Difficulté : { $text }.
event-request-faces = Vrais dés : { $text }.
event-request-return = Retour dans le combat, avec une nouvelle initiative.
event-request-initiative = Initiative : { $score }.
event-request-import = Depuis un fichier, blessures et points compris : { $text }.

## Sheets, types and corrections

event-skill-set = { $name } : { $skill }.
event-skill-dropped = { $name } n’a plus { $skill }.
event-weapon-set = { $name } : { $arm }.
event-weapon-dropped = { $name } n’a plus { $text }.
event-renamed = { $former } s’appelle désormais { $text }.
event-portrait-set = { $name } a un nouveau portrait.
event-portrait-dropped = { $name } n’a plus de portrait.
event-reserved = { $name } restera hors d’un simple `/combat debut`.
event-cleared = Les figurants sont retirés.
event-type-saved = Type enregistré : { $text }.
event-type-deleted = Type supprimé : { $text }.
event-redone = ↪ Refait : { $title }, par { $user }.
event-request-reopened = La demande attend de nouveau.
event-time-heals-nothing = → Le temps seul ne guérit pas ceux qui sont debout : il faut `/repos`.
event-cannot-fire = { $name } ne peut plus porter cette attaque.
event-notes-set = { $name } : les notes changent.
