## Changes to a sheet

event-sheet-changed = { $name } : { $changes }.
event-sheet-overridden = Le MJ corrige { $name } : { $changes }.
change-added = ajout de { $text }
change-removed = retrait de { $text }
change-notes = notes modifiées
change-rolls = jets enregistrés modifiés
refusal-portrait-is-a-message = C’est le lien d’un message. Ouvrez l’image elle-même, et copiez son lien.

## Files

title-sizes = Blessures, ou tailles ?
refusal-sizes-or-wounds = Lus comme des blessures, les chiffres de ce fichier mettraient { $names } à terre. S’agit-il plutôt de la taille des moniteurs ? Rien n’est encore importé.
refusal-sizes-need-an-import = Lus comme des blessures, les chiffres de ce fichier mettraient { $names } à terre. Envoyez-le avec `/personnage importer`, qui demande s’il s’agit de la taille des moniteurs.
button-as-sizes = Ce sont des tailles
button-as-wounds = Ce sont des blessures
refusal-bad-workbook = Ce classeur est illisible : il est abîmé, protégé par un mot de passe, ou ce n’en est pas un. Enregistrez la feuille en .xlsx ou en CSV, et envoyez ce fichier.
refusal-workbook-too-large = Décompressé, un classeur ne peut pas dépasser { $limit } Mio, en comptant les cellules vides jusqu’à la plus lointaine. Copiez la liste dans un nouveau classeur, ou enregistrez-la en CSV.
