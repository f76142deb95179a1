# Why Cyberpunk says no, and what an import left out.

refusal-coma-needs-mortal = Le coma ne dure que sur des blessures mortelles. Pour { $name }, utilisez l’effet « sans connaissance ».
refusal-already-treated = { $name } a déjà reçu des soins pour ces blessures. Place au repos.
refusal-skill-too-low = Pour soigner { $name }, il faut : { $method }. Une compétence moindre ne peut que `/stabiliser`.
refusal-break-needs-doctor = Réduire la fracture de { $name } demande médecine ou chirurgie : les premiers soins ne peuvent rien de plus.
refusal-bleeding-needs-surgeon = Seule la chirurgie peut arrêter l’hémorragie de { $name }.
refusal-healer-mortal = Avec des blessures mortelles, on ne peut que `/stabiliser` aux premiers soins.
refusal-skip-bleeding = Hémorragie à arrêter ou à ralentir d’abord : { $who }. Utilisez `/immobile` ou `/stabiliser`, ou ajoutez `forcer:oui` pour jouer les tours un à un.
refusal-owed-save-has-no-modifier = { $name } doit la sauvegarde du tour, qui ne prend pas de `modificateur`. Le MJ peut la faciliter avec `/danger libre`.
