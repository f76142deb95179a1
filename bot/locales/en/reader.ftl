# What the sheet reader asks, and what it says of how it read.

title-sheet-questions = { $count ->
        [one] One question about this sheet
       *[other] { $count } questions about this sheet
    }
question-typed = “{ $text }”
questions-as-notes = Kept as notes: { $items }
more-questions = … and { $count } more. “Correct it” shows the whole text.
form-text = The sheet, as it was written

## Each is followed by its answer.

refusal-unsure = “{ $text }” can be read in several ways.
refusal-not-understood = “{ $text }” is no stat, skill or weapon that I know.
refusal-no-names = “{ $text }” has no names.
refusal-signed = “{ $text }” has a sign, and only a sheet that exists can be changed.
refusal-pool-or-rating = “{ $text }”: a skill is written without its attribute's dice.
refusal-given-twice = “{ $text }”: { $stat } already has another value.
refusal-would-lower = “{ $text }” would lower { $stat }, which is at { $value }.
refusal-which-skill = Which skill wields “{ $text }”?
refusal-weapon-detail = In “{ $text }”, “{ $rest }” means nothing to the rules.
answer-note = a note
answer-stat = { $stat }
answer-other-column = something else

## Under the sheet

remark-stat = { $text }: read as { $stat }
remark-weapon = { $text }: read as { $weapon }
remark-lower = { $text }: { $stat } is given twice, and the higher rating stands
remark-no-room = Left out, as notes hold { $limit } characters: { $items }
remark-wounds = { $text }: the size is kept, and not the wounds
remark-implied = { $field }: so { $stat }
remark-untrained = ⚠ { $text } attacks with { $stat }, which is at 0
remark-amp-unused = ⚠ An amp helps { $stat }, which the sheet lacks: it stays a note
