# What is said of typed text and of files that cannot be read.

refusal-ambiguous-number = “{ $text }” could be thousands or decimals. Write it as 1500, or as 1.5.
refusal-unknown-choice = “{ $text }” is none of these: { $choices }.
refusal-unknown-topic-near = No rule is filed under “{ $text }”. Did you mean “{ $topic }”?
refusal-bad-stats = “{ $text }” is not a list of stats. Write each name, then its value: `{ $example }`.
refusal-unknown-stat = “{ $text }” is not a stat of { $system }. Some that are: `{ $example }`.
refusal-unknown-stat-near = “{ $text }” is not a stat. Did you mean { $stat }?
refusal-stat-needs-value = { $stat } needs a value after it: `{ $stat } 3`.
refusal-gauge-needs-gm-set = “{ $stat }” is damage, not a stat: use `/damage`, or `/gm set`.
refusal-edit-would-kill = With that sheet, { $name }'s wounds would be fatal. If that is meant, the GM can use `/gm set`.
refusal-bad-roll = “{ $text }” is not a roll. Try { $example }.
refusal-bad-die = Roll one die at least, of 2 to { $limit } sides: `2d6`.
refusal-too-many-dice = A roll has { $limit } dice at most.
refusal-number-too-large = A number in a roll can be { $limit } at most, and a roll has { $dice } dice at most.
refusal-expression-too-long = An expression has { $limit } characters at most.
refusal-not-rollable = { $stat } is not something to roll.
refusal-pool-needs-character = A named pool needs a character.
refusal-impossible-face = A d{ $sides } cannot show { $face }. Give other faces with `:dice`.
refusal-bad-damage = “{ $text }” is not an amount of damage. Try { $example }.
refusal-too-much-damage = A hit does { $limit } damage at most.
refusal-damage-contradicts = “{ $text }” contradicts the `kind` or the `location` given. Keep one of the two.
refusal-bad-duration = “{ $text }” is not a duration. Try `8h`, `1h30`, `90 min`, `3 days` or `1 week`.
refusal-duration-needs-unit = “{ $text }” needs a unit: `8 min`, `8h` or `8 days`.
refusal-duration-too-long = A duration is one year (365 days) at most.
refusal-bad-repeat = A roll is repeated 1 to { $limit } times: `3#8`.
refusal-label-holds-roll = “{ $text }” looks like more of the roll, and would not be counted. Add it up with + or - before the label, or put `#` and a space before it if it is only text: { $example }.
refusal-which-limb = Which { $field }? Say one of these: { $choices }.
refusal-row-mismatch = “{ $text }” has { $count } names, and not as many numbers. Give one for each, in the same order.
refusal-sheet-too-long = A sheet has { $limit } characters and { $lines } lines at most.

## Skills and weapons

refusal-bad-skill = “{ $text }” is not a skill that can be read. Try { $example }.
refusal-skill-needs-attribute = “{ $text }” is not a listed skill, so it needs its attribute: `Cooking 3+LOG`.
refusal-skill-has-attribute = { $stat } always goes with { $field }: leave the attribute out.
refusal-gear-out-of-bounds = In “{ $text }”, a number is out of bounds: it goes from { $low } to { $high }.
refusal-sign-unclear = Is that a change to { $stat }, or its new value? Write `{ $stat } -2`, or `{ $stat } 2`.
refusal-weapon-needs-damage = “{ $text }” is no ready-made weapon, so it needs its damage: { $example }.
refusal-bad-weapon = “{ $text }” cannot be read as part of a weapon. Try { $example }.
refusal-bad-weapon-damage = “{ $text }” is not a weapon's damage. Try { $example }.
refusal-bad-ranges = “{ $text }” is not a weapon's ranges. Give the modifier at close, near and far range, with x for out of reach, and one in reach at least: `0/-2/x`.
refusal-weapon-of-other-system = “{ $text }”: in { $system } a weapon has no ranges, defence or element. Try { $example }.
refusal-weapon-twice = “{ $text }” is given twice, as two different weapons. Give each its own name.

## Files

refusal-in-row = Row { $number }: { $cause } Nothing was imported.
refusal-in-entry = Entry { $number }: { $cause } Nothing was imported.
refusal-file-too-large = A file can be { $limit } MiB at most.
refusal-file-too-complex = This file is nested too deeply, or holds far more than a table of characters does.
refusal-file-empty = This file holds no character.
refusal-file-not-text = This is neither text nor a workbook. Send JSON, CSV, TSV, .xlsx, .xls or .ods.
refusal-file-unavailable = The file “{ $text }” could not be read.
refusal-file-of-other-system = This file is for { $system }, which this table does not play.
refusal-file-is-a-table = This file holds a whole table: the GM loads it with `/gm import`.
refusal-bad-json = The JSON is broken at line { $line }, column { $column }.
refusal-bad-csv = The CSV cannot be read at line { $line }: a cell is far too long, or a quote is not closed.
refusal-unknown-json = This JSON is neither a Toubib export nor a Foundry VTT actor.
refusal-actor-not-a-character = This actor is a device, a program or a vehicle with no autopilot, and not a character.
refusal-newer-export = This export comes from a newer Toubib. Ask the host to upgrade.
refusal-bad-export = The export is damaged: “{ $text }” is missing or wrong.
refusal-no-header = No header was found. One row needs a cell `name`, `character` or `nom`, with the stats beside it or below it. A stat block needs its character's name on the line above.
refusal-column-twice = The column “{ $text }” repeats an earlier one.
refusal-extra-cells = There are more cells than headings. Is there a comma in a name or a number, with no quotes round it?
refusal-name-twice = { $name } is in the file twice.
refusal-import-would-overwrite = Already at this table: { $names }. Nothing was imported. Add `replace:true` to overwrite.
refusal-import-would-replace-table = This table already has characters, so nothing was imported. Add `replace:true` to replace all of it with the file.

## What a file or a pasted block held that was left out

note-column = Columns ignored: { $items }.
note-unnamed-column = Cells in a column with no heading were ignored, in rows: { $items }.
note-row = Rows with no name and no stat, ignored: { $items }.
note-key = Fields ignored: { $items }.
note-actor = Actors ignored, as they are not characters: { $items }.
note-total = Rows of totals, skipped: { $items }.
note-cell = Cells not understood, and left out: { $items }.
note-text = Not understood, and left out: { $items }.
refusal-too-many-skills = A sheet holds { $limit } skills at most.
refusal-too-many-weapons = A sheet holds { $limit } weapons at most.

refusal-in-column = Column { $number }: { $cause } Nothing was imported.
note-noted-column = Columns kept as notes: { $items }.
note-score-column = Columns read as named scores: { $items }.
