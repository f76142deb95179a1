# The game's vocabulary. What people type is matched against each value, its .short form and its .also list,
# in every language, so a value holds no comma.

decimal-mark = ,
answer-yes = oui
    .also = o, vrai, actif, activé
answer-no = non
    .also = faux, inactif, désactivé, aucun, jamais

language-en = English
    .also = anglais
language-fr = Français
    .also = fr-fr
round_rolls-auto = le bot lance les dés
    .also = automatique
round_rolls-ask = les joueurs lancent
    .also = demander, manuel

## Damage and care

kind-physical = physique
    .also = physiques, réel, réels
kind-stun = étourdissant
    .also = e, étourdissants, étourdissante, étourdissantes, étourdi, contondant, contondants, assommant, non létal, non létaux, semi-réel, semi-réels
kind-choke = étranglement
    .also = étouffement, strangulation
location-head = tête
location-torso = torse
    .also = tronc, poitrine
location-left-arm = bras gauche
location-right-arm = bras droit
location-left-leg = jambe gauche
location-right-leg = jambe droite
soak-roll = test d’armure
    .also = jet
soak-absorb = l’armure absorbe
    .also = absorber, absorbe, absorption
monitor-physical = physique
    .letter = P
    .also = physiques
monitor-stun = étourdissant
    .letter = E
    .also = e, étourdissants
monitor-armor = armure
conditions-good = bonnes (milieu stérile)
    .also = bonnes, bonne, stérile, clinique
conditions-average = moyennes (intérieur)
    .also = moyennes, moyenne, intérieur
conditions-poor = faibles (rue)
    .also = faibles, faible, rue, extérieur
conditions-bad = mauvaises (combat ou intempéries)
    .also = mauvaises, mauvaise
conditions-terrible = horribles (incendie ou orage)
    .also = horribles, horrible, incendie, orage
supplies-medkit = médikit
supplies-none = aucun
    .also = aucune, rien, sans
element-acid = acide
element-air = air
element-water = eau
element-electricity = électricité
    .also = électrique, électriques
element-fire = feu
    .also = chaleur
element-cold = froid
element-light = lumière
element-earth = terre

## States

state-conscious = en état d’agir
state-stunned = sous le choc
state-unconscious = sans connaissance
state-dying = à l’agonie
state-coma = dans le coma
state-dead = sans vie

effect-awaiting-fate = entre la vie et la mort
effect-in-care = soins en cours
effect-stabilized = état stable
    .also = stabilisé, stabilisée

## What a roll is for

test-action = Test
test-dice = Dés
test-damage = Dégâts
test-initiative = Initiative

## What adds dice to a pool, or takes them away

term-wounds = blessures
term-modifier = modificateur
term-failures = échec précédent
term-helpers = assistance

## Time

unit-second = seconde
    .also = secondes
unit-minute = minute
    .also = mn
unit-hour = heure
    .also = heures
unit-day = jour
    .also = j, jours, journée, journées
unit-week = semaine
    .also = sem, semaines
unit-month = mois
    .also = mois
unit-year = an
    .also = ans, année, années
span-second = { $count } s
span-minute = { $count } min
span-hour = { $count } h
span-day = { $count } { $count ->
        [one] jour
       *[other] jours
    }

## Table settings

setting-round_seconds = Durée d’un tour
    .about = Secondes de jeu écoulées à chaque tour.
setting-odds = Pronostic
    .about = Les joueurs voient-ils les pourcentages ? `oui` ou `non`. Le MJ les voit toujours.

## Attacks

range-close = courte
    .also = court, proche
range-near = moyenne
    .also = moyen, intermédiaire
range-far = longue
    .also = loin, lointaine
defense-physical = physique
defense-astral = astrale
defense-resist = résistance
defense-none = aucune
soak-none = sans armure
    .also = aucune
test-attack = Attaque
test-defense = Défense
term-amp = atout
term-weapon = arme
who-me = moi
who-party = PJ
    .also = PJs, les PJ, groupe, le groupe, équipe, l’équipe
setting-real_dice = Vrais dés
    .about = Peut-on saisir les faces de dés lancés à la main : `oui` ou `non`.
setting-sheet_lock = Verrou des fiches
    .about = Faut-il l’accord du MJ pour modifier sa fiche en combat ou patcher un PNJ : `oui` ou `non`.
setting-quick_turns = Tours rapides
    .about = Une attaque, ou une action choisie sur la carte du tour, passe-t-elle aussi la main : `oui` ou `non`.
setting-turn_order = Ordre de jeu
    .about = Chacun à son tour (`initiative`), ou tout un camp à la fois, pour jouer par écrit (`camps`).
mode-initiative = à l’initiative
    .also = initiative
mode-sides = par camps
    .also = camps, camp
