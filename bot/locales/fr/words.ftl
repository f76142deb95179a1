# The game's vocabulary. What people type is matched against each value, its .short form and its .also list,
# in every language, so a value holds no comma.

decimal-mark = ,
answer-yes = oui
    .also = o, vrai, actif, activé
answer-no = non
    .also = faux, inactif, désactivé, aucun, jamais

system-anarchy = Shadowrun Anarchy
    .also = anarchie
system-cyberpunk = Cyberpunk D6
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
    .cyberpunk = semi-réel
    .also = e, étourdissants, étourdi, contondant, contondants, assommant, semi-réel, semi-réels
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
method-biotech = Biotech
method-spell = sort de Soins
    .also = sort, magie, sorcellerie, soins
method-autodoc = autodoc
method-cybertech = Cybertechnologie
method-first-aid = premiers soins
method-medicine = médecine
method-surgery = chirurgie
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
patch-stim = stim
    .also = stimpatch
patch-trauma = trauma
    .also = traumapatch
element-acid = acide
element-air = air
element-water = eau
element-electricity = électricité
element-fire = feu
    .also = chaleur
element-cold = froid
element-light = lumière
element-earth = terre
pace-sprint = sprint
pace-jog = jogging
    .also = footing
source-limb = une artère ouverte
source-internal = une hémorragie interne
source-brain = une hémorragie cérébrale

## States

state-conscious = en état d’agir
state-stunned = sous le choc
state-unconscious = sans connaissance
state-dying = à l’agonie
state-coma = dans le coma
state-dead = sans vie
tier-unhurt = indemne
tier-light = blessures légères
tier-serious = blessures sérieuses
tier-grave = blessures graves
tier-critical = blessures critiques
tier-mortal = blessures mortelles

effect-awaiting-fate = entre la vie et la mort
effect-in-care = soins en cours
effect-stabilized = état stable
    .also = stabilisé, stabilisée
effect-weakened = faiblesse
    .also = affaibli, affaiblie
effect-infected = infection
    .also = infecté, infectée
effect-stim = patch stim
effect-trauma = patch trauma
effect-acid = acide
effect-burning = en feu
    .also = feu, enflammé, brûlure
effect-cold = froid
effect-dazzled = éblouissement
    .also = lumière, ébloui, éblouie
effect-slowed = ralentissement
    .also = terre, ralenti, ralentie
effect-prone = à terre
effect-exhaustion = épuisement
effect-running = course
    .also = jogging
effect-collapsed = effondrement
    .also = effondré, effondrée, à bout de forces
effect-narcojet = narcojet
effect-cloud = nuage
    .also = brouillard
effect-bleeding-limb = hémorragie d’un membre
    .also = hémorragie membre
effect-bleeding-internal = hémorragie interne
effect-bleeding-brain = hémorragie cérébrale
effect-broken-left-arm = bras gauche cassé
effect-broken-right-arm = bras droit cassé
effect-broken-left-leg = jambe gauche cassée
effect-broken-right-leg = jambe droite cassée
effect-lost-left-arm = bras gauche perdu
effect-lost-right-arm = bras droit perdu
effect-lost-left-leg = jambe gauche perdue
effect-lost-right-leg = jambe droite perdue
effect-still = immobile
effect-choke = étranglement
    .also = prise, étouffement
effect-treated = soins reçus
    .also = soigné, soignée
effect-coma = coma
effect-unconscious = sans connaissance
    .also = inconscient, inconsciente
effect-stunned = sous le choc
    .also = étourdi, étourdie

## What a roll is for

test-action = Test
test-dice = Dés
test-damage = Dégâts
test-initiative = Initiative
test-agony = Agonie
test-armor = Armure
test-biotech = Biotech
test-spell = Sort de Soins
test-autodoc = Autodoc
test-cybertech = Cybertechnologie
test-carer = Soins au chevet
test-stun-recovery = Récupération étourdissante
test-physical-recovery = Récupération physique
test-crash = Contrecoup du stim
test-athletics = Athlétisme
test-acrobatics = Acrobatie
test-ignition = Inflammation
test-glare = Éblouissement
test-earth = Se dégager
test-fall = Chute
test-exhaustion = Épuisement
test-fatigue = Fatigue
test-narcojet = Narcojet
test-device = Appareil
test-freezing = Gel
test-save = Sauvegarde
test-death-save = Sauvegarde contre la mort
test-stun-length = Durée de l’étourdissement
test-blackout-length = Durée de l’évanouissement
test-first-aid = Premiers soins
test-medicine = Médecine
test-surgery = Chirurgie
test-healing = Points récupérés
test-stable-hours = Heures gagnées

## What adds dice to a pool, or takes them away

term-wounds = blessures
term-patient-wounds = état du patient
term-limbs = { $count ->
        [one] membre
       *[other] membres
    }
term-weakened = faiblesse
term-dazzled = éblouissement
term-modifier = modificateur
term-cap = plafond
term-agony = agonie prolongée
term-trauma = patch trauma
term-half-armor = demi-armure
term-infected = infection
term-missed-recovery = dernier test raté
term-carer = soignant
term-minimum-die = dé minimum
term-average = intérieur
term-poor = rue
term-bad = mauvaises conditions
term-terrible = conditions horribles
term-no-supplies = sans médikit
term-remote = à distance
term-uncooperative = patient qui résiste
term-awakened = magie ou technomancie
term-essence = Essence
term-failures = échec précédent
term-helpers = assistance
term-cybertech-hits = Cybertechnologie
term-landing = Acrobatie
term-material = matériau
term-device-resistance = Résistance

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
setting-modifier_cap = Plafond des modificateurs
    .about = Nombre maximal de dés gagnés ou perdus, au total. 0 : pas de plafond ; le jeu publié prend 5.
setting-essence_penalty = Pénalité d’Essence
    .about = `fraction` : un dé par point entamé. `paliers` : la table du jeu publié.
setting-recovery_minimum_die = Dé minimum de récupération
    .about = Un test de récupération garde-t-il toujours au moins un dé ? `oui` ou `non`.
setting-first_aid_minutes = Délai des premiers soins
    .about = Minutes avant que de nouvelles blessures non soignées s’aggravent.
setting-recovery_complication = Complications de récupération
    .about = `toutes` : chaque complication infecte. `sans réussite` : seulement sur un jet sans réussite.
setting-infection_from_stun = Infection par l’étourdissant
    .about = Une complication en récupération étourdissante infecte-t-elle aussi ? `oui` ou `non`.
setting-bleeding_saves = Sauvegardes d’hémorragie
    .about = `tranche` : une sauvegarde à chaque nouvelle tranche. `point` : une à chaque point.
setting-daily_healing = Guérison quotidienne
    .about = Points de blessure guéris par journée entière de repos.
mode-fraction = fraction
mode-bands = paliers
mode-any = toutes
mode-no-hit = sans réussite
mode-tier = tranche
mode-point = point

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
test-aim = Viser
term-amp = atout
term-weapon = arme
term-close = portée courte
term-near = portée moyenne
term-far = portée longue
term-defenses = défenses précédentes
term-net = { $count ->
        [one] réussite nette
       *[other] réussites nettes
    }
who-me = moi
who-party = PJ
    .also = PJs, les PJ
setting-defense_offset = Malus de défense
    .about = Dés retirés aux deux attributs d’une défense. Le jeu publié en retire 0.
setting-defense_penalty = Défenses répétées
    .about = Dés perdus par défense déjà faite dans le tour.
setting-attack_soak = Armure contre les attaques
    .about = `roll` : un test d’armure. `absorb` : l’armure part d’abord, comme dans le jeu publié. `none` : rien.
setting-damage_soak = Armure contre les dégâts saisis
    .about = De même pour un `/degats` sans option `armure`.
setting-real_dice = Vrais dés
    .about = Peut-on saisir les faces de dés lancés à la main : `oui` ou `non`.
setting-sheet_lock = Verrou des fiches
    .about = Faut-il l’accord du MJ pour modifier sa fiche en combat ou patcher un PNJ : `oui` ou `non`.
mode-roll = test
mode-absorb = absorption
mode-none = aucune
