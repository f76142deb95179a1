## Changes to a sheet

event-sheet-changed = { $name }: { $changes }.
event-sheet-overridden = The GM sets { $name }: { $changes }.
change-added = { $text } added
change-removed = { $text } removed
change-notes = notes changed
change-rolls = saved rolls changed
refusal-portrait-is-a-message = That is the link of a message. Open the picture itself, and copy its link.

## Files

title-sizes = Wounds, or sizes?
refusal-sizes-or-wounds = Taken as wounds, the figures in this file would put { $names } down. Are they the sizes of the monitors instead? Nothing is imported yet.
refusal-sizes-need-an-import = Taken as wounds, the figures in this file would put { $names } down. Send it with `/character import`, which asks whether they are the sizes of the monitors.
button-as-sizes = They are sizes
button-as-wounds = They are wounds
refusal-bad-workbook = This is no workbook that can be read: it is damaged, has a password, or is another kind of file. Save the sheet as .xlsx or CSV, and send that.
refusal-workbook-too-large = Unpacked, a workbook can be { $limit } MiB at most, counting the empty cells up to its furthest one. Copy the roster into a new workbook, or save it as CSV.
