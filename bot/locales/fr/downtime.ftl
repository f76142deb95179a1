## The downtime card

downtime-title = Soins, puis repos : { $length }
downtime-length = Repos : { $length }
downtime-night = une nuit
downtime-day = un jour
downtime-week = une semaine
downtime-healed = jusqu’à guérison
healers-party = le groupe
    .choice = Soigneur : le meilleur du groupe
healers-street-doc = un doc de rue
    .choice = Soigneur : un doc de rue, { $rating } (MJ)
healers-clinic = une clinique
    .choice = Soigneur : une clinique, { $rating } (MJ)
healers-rating = score de { $rating }
downtime-both = Soins et veille : { $healer }
downtime-treats = Soins : { $healer }
downtime-nurses = Veille : { $carer }
downtime-untreated = Aucun soin possible
downtime-machine = À réparer : le repos n’y fait rien
downtime-heals = Guérison en ~{ $duration }
downtime-cured = Les soins devraient suffire
downtime-leaves = Devrait finir à { $wounds }
downtime-danger = ⚠ danger : { $chance }
downtime-doomed = ⚠ Reste en danger
downtime-wait = 💡 { $name } pourra soigner dans { $minutes } min. Pour l’attendre : `/repos durée:{ $minutes } min`.
downtime-nobody = Personne n’est blessé. Seule l’horloge avancera.
downtime-more = … et { $count } de plus, dans Détails
downtime-assumes = Une guérison sur deux tient dans le délai indiqué. ⚠ donne le risque de finir en danger de mort. Le calcul compte les soins et le repos, sans Chance, si l’état d’un autre n’arrête pas le repos et si celui des soignants ne change pas.
menu-duration = Changer la durée…
button-rest = Repos
button-go = C’est parti
button-catch-up = Repos pour rattraper l’écart

## What came of it

recovery-healed = Tout le monde est guéri { $after }
recovery-cured = Tout le monde est guéri, sans repos
recovery-no-rest = Soins donnés, mais le repos n’y peut rien
recovery-gave-up = Le repos n’y peut plus rien { $after }
recovery-after = guérison en { $duration }
recovery-machine = à réparer
recovery-at-once = les soins ont suffi
event-downtime-planned = Soins et repos sont proposés.
event-scene-conditions = Conditions des soins dans cette scène : { $conditions }.
event-back-to-health = { $name } n’a plus une égratignure.
event-stop-care = ⛔ Pas de repos : la vie de { $name } est en jeu.
event-rest-does-nothing = Le repos ne peut plus rien pour personne.
event-request-downtime = Des soins, puis du repos.
    .night = Des soins, puis une nuit de repos.
    .day = Des soins, puis un jour de repos.
    .week = Des soins, puis une semaine de repos.
    .healed = Des soins, puis du repos jusqu’à guérison.
event-request-healers = Soigneur : le meilleur du groupe.
    .street-doc = Soigneur : un doc de rue.
    .clinic = Soigneur : une clinique.
event-request-conditions = Conditions { $conditions }.
title-press-rest = Soins et repos proposés
title-press-rest-conditions = Conditions des soins
title-press-rest-length = Durée du repos
title-press-rest-healers = Soigneur
title-press-rest-go = Soins et repos
title-press-rest-details = Soins et repos
title-press-catch-up = Rattrapage
title-press-open-care = Soins en cours
refusal-downtime-in-combat = Le groupe ne peut pas se poser en plein combat. `/combat fin` y met un terme.
refusal-downtime-crowd = Une fiche de soins et de repos tient { $limit } PJ au plus. Utilisez `/soigner cible:groupe`, puis `/repos` avec une durée.
refusal-downtime-outdated = Du temps a passé depuis que ce repos a été proposé. `/repos` en propose un nouveau.
refusal-too-late-to-catch-up = Du temps a passé depuis la fin de la scène. `/repos` accepte une durée et des cibles.

## The rule

topic-downtime = soins et repos
    .also = temps mort, rattrapage
rule-T23 = Soins et repos
    .ruling = `/repos` sans durée soigne tout le groupe d’une scène, puis le met au repos. Les blessés passent dans l’ordre de leur création, et chacun a droit à un test : à Anarchy, un par moniteur, le physique d’abord. Il revient à celui qui a les meilleures chances, dans les conditions de la scène, sauf si le MJ a fait venir un doc de rue ou choisi une clinique, où elles sont bonnes. Les compagnons vivants passent ensuite, et ne soignent personne. Un PJ à l’agonie est stabilisé, si quelqu’un a un dé à lancer. Tant qu’il agonise, le repos attend. À Anarchy, chacun est ensuite veillé par le meilleur soignant en état d’agir. Une infection n’arrête pas le repos. Il s’arrête si quelqu’un entre en agonie, meurt, joue sa dernière chance ou, à Cyberpunk, saigne jusqu’à la tranche suivante. « Jusqu’à guérison » prend fin quand le repos ne peut plus rien pour personne, ou au bout de 60 jours. Les conditions choisies dans un menu restent celles de la scène jusqu’au début d’un combat. Quand une scène se ferme, ceux dont l’horloge retarde peuvent se reposer d’autant, sans soins ni soignant, et sans que le temps passe pour les autres.
