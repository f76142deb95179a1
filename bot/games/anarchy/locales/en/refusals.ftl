# Why Anarchy says no, and what an import left out.

refusal-cannot-run = { $name } is in no state to run.
refusal-no-anarchy = { $name } has no Anarchy point left.
refusal-anarchy-on-dying = { $name } is dying, and an Anarchy point does not stabilise: use `/stabilize`.
refusal-nothing-to-mend = { $name } has nothing of that kind to restore.
refusal-option-not-for-element = The option `{ $option }` does nothing for { $element }.
refusal-not-dying = { $name } is not dying. For wounds, use `/heal`.
refusal-already-stable = { $name } is already stabilised, and both methods have had their try.
refusal-try-other-method = { $name } is already stabilised that way. Only the other method may still be tried: { $method }.
refusal-needs-stabilizing = { $name } is dying: use `/stabilize`.
refusal-nothing-to-treat = { $name } has no new wounds to treat on that monitor: a set of wounds gets one test. Rest does the rest.
refusal-already-helped = This helper has already rolled for this care.
refusal-helper-is-healer = A healer cannot be their own helper, except with Cybertechnology or an autodoc.
refusal-helps-biotech-only = That help ({ $method }) adds dice to a Biotech test, and not to the spell.
refusal-no-essence-penalty = Cybertechnology only makes up for lost Essence, and would add nothing here.
refusal-skip-dying = Dying, with no care and no trauma patch: { $who }. Use `/stabilize` or `/patch`, or add `force:true` to play the rounds one by one.
refusal-skip-sprinting = Still sprinting: { $who }. Use `/hazard end effect:running`, or add `force:true` to play the rounds one by one.
refusal-out-of-reach = The weapon of { $name } does not reach { $range } range. It reaches: { $choices }.
refusal-skill-missing = { $name } has no skill “{ $text }”: `/character skill` adds it.
refusal-unknown-actor = This Foundry VTT actor is not from the `anarchy` system.
refusal-anarchy-2 = This actor is from Anarchy 2, whose wounds work differently. Toubib plays the first edition.
note-item = Skills and items ignored: { $items }.
note-modifier = Left out of skills and items that were kept: { $items }.
note-capped = Brought within the limits: { $items }.
note-skill-twice = Skills given twice, of which the higher is kept: { $items }.
note-renamed = Renamed, as a name is unique, short and has no comma: { $items }.
note-blank-sheet = ⚠ Every attribute is 1, as on a blank sheet: { $items }.
