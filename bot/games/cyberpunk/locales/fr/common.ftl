# What players write for things that have another name in Cyberpunk. Any other word with a number is a named score.

common-cyberpunk-destiny = destinée
common-cyberpunk-first_aid = secourisme, 1ers soins, 1ers secours
common-cyberpunk-aim = visée
common-cyberpunk-armor = gilet pare-balles, veste blindée, armure légère, armure lourde, blindage

written-kind-cyberpunk = nomade, netrunneuse, charcudoc, flic
written-figure-cyberpunk = euros
written-list-cyberpunk = programmes
