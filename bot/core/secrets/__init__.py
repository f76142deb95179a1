"""Who may know what. What is said in a channel stays there (T19).

`knowledge` is the rule. `onlookers` applies it to a command's user and channel, `screening` makes private a reply
that its channel may not read, and `witnesses` records who has now seen an NPC.
"""
