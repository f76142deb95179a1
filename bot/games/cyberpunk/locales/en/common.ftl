# What players write for things that have another name in Cyberpunk. Any other word with a number is a named score.

common-cyberpunk-destiny = fate, fate points
common-cyberpunk-first_aid = paramedic, 1st aid
common-cyberpunk-aim = aiming
common-cyberpunk-armor = armor jacket, armorjack, body armor, body armour, light armor, heavy armor, kevlar

written-kind-cyberpunk = solo, netrunner, fixer, nomad, techie, medtech, rockerboy, corpo, cop
written-figure-cyberpunk = eurodollars, eurobucks, eddies, eb
written-list-cyberpunk = chrome, programs, cyberdeck
