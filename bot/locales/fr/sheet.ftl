# The words of a sheet. As in words.ftl, what people type is matched against each value, .short and .also.

## Stats

stat-strength = Force
    .short = FOR
stat-willpower = Volonté
    .short = VOL
    .also = vol
stat-agility = Agilité
    .short = AGI
stat-logic = Logique
    .short = LOG
stat-charisma = Charisme
    .short = CHA
stat-armor = Armure

stat-skills = Compétences
stat-weapons = Armes

## What follows a skill or a weapon, in brackets

gear-area = zone
    .also = aire
gear-skill = compétence
gear-specialization = spé
    .also = spécialisation, spécialité
gear-defense = défense
    .also = défenses
gear-no-area = cible unique
    .also = sans zone
gear-no-class = sans catégorie
gear-avoids-armor = CA
gear-rerolls = relances
    .also = relance
gear-dice = dés
    .also = dé
gear-defense-physical = physique
gear-defense-astral = astrale
gear-defense-resist = résistance
    .also = résister
gear-defense-none = aucune
    .also = aucun
gear-reroll-count = { $count ->
    [one] { $count } relance
   *[other] { $count } relances
}
gear-letter-physical = P
gear-letter-stun = E

## Pasted blocks, hits and rosters

block-physical_max = P
    .also = physique
block-stun_max = E
    .also = étourdissant, étourdissement
block-weapon = Arme
    .also = armes, nom
limb-arm = bras
    .also = bras
limb-leg = jambe
    .also = jambes
roster-major = majeur
    .also = majeure, PNJ majeur, premier rôle
roster-total = Total
    .also = totaux, sous-total, total général
roster-summary = Somme
    .also = moyenne

## Examples

example-damage-any = `6`, `6P`, `4E`, `2d6+1` ou `9 jambe gauche`
stat-notes = Notes
stat-rolls = Jets enregistrés
