# Why Anarchy says no, and what an import left out.

refusal-cannot-run = { $name } n’est pas en état de courir.
refusal-no-anarchy = { $name } n’a plus de point d’Anarchie.
refusal-anarchy-on-dying = { $name } agonise, et un point d’Anarchie ne stabilise pas : utilisez `/stabiliser`.
refusal-nothing-to-mend = { $name } n’a rien de tel à récupérer.
refusal-option-not-for-element = L’option `{ $option }` est sans effet pour l’élément { $element }.
refusal-not-dying = { $name } n’agonise pas. Pour ses blessures, utilisez `/soigner`.
refusal-already-stable = { $name } : état déjà stabilisé, et les deux méthodes ont été tentées.
refusal-try-other-method = { $name } : état déjà stabilisé de cette façon. Seule l’autre méthode peut encore être tentée : { $method }.
refusal-needs-stabilizing = { $name } agonise : utilisez `/stabiliser`.
refusal-nothing-to-treat = { $name } n’a pas de nouvelles blessures à soigner sur ce moniteur : une série de blessures n’a droit qu’à un test. Place au repos.
refusal-already-helped = Cet assistant a déjà fait son jet pour ces soins.
refusal-helper-is-healer = Le soigneur ne peut pas s’assister lui-même, sauf en Cybertechnologie ou avec un autodoc.
refusal-helps-biotech-only = Cette aide ({ $method }) ajoute des dés à un test de Biotech, pas au sort.
refusal-no-essence-penalty = La Cybertechnologie ne compense que l’Essence perdue, et n’apporterait rien ici.
refusal-skip-dying = À l’agonie, sans soins ni patch trauma : { $who }. Utilisez `/stabiliser` ou `/patch`, ou ajoutez `forcer:oui` pour jouer les tours un à un.
refusal-skip-sprinting = En plein sprint : { $who }. Utilisez `/danger fin effet:course`, ou ajoutez `forcer:oui` pour jouer les tours un à un.
refusal-out-of-reach = { $name } : son arme n’atteint pas la portée { $range }. Elle atteint : { $choices }.
refusal-skill-missing = { $name } n’a pas la compétence « { $text } » : `/personnage competence` l’ajoute.
refusal-unknown-actor = Cet acteur Foundry VTT ne vient pas du système `anarchy`.
refusal-anarchy-2 = Cet acteur vient d’Anarchy 2, dont les blessures fonctionnent autrement. Toubib joue la première édition.
note-item = Compétences et objets ignorés : { $items }.
note-modifier = Laissé de côté dans les compétences et objets repris : { $items }.
note-capped = Ramené dans les limites : { $items }.
note-skill-twice = Compétences en double, dont la plus haute est gardée : { $items }.
note-renamed = Renommés, car un nom est unique, court et sans virgule : { $items }.
note-blank-sheet = ⚠ Tous les attributs sont à 1, comme sur une fiche vierge : { $items }.
