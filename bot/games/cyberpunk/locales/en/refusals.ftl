# Why Cyberpunk says no, and what an import left out.

refusal-coma-needs-mortal = A coma lasts only while wounds are mortal. Use the effect “unconscious” on { $name }.
refusal-already-treated = { $name } has already been treated for these wounds. Rest does the rest.
refusal-skill-too-low = Healing { $name } takes { $method }. A lesser skill can only `/stabilize`.
refusal-break-needs-doctor = Setting { $name }'s broken bone takes medicine or surgery, and first aid can do no more.
refusal-bleeding-needs-surgeon = Only surgery can stop { $name }'s bleeding.
refusal-healer-mortal = With mortal wounds, a healer can only `/stabilize` with first aid.
refusal-skip-bleeding = Bleeding while moving: { $who }. Use `/still` or `/stabilize`, or add `force:true` to play the rounds one by one.
refusal-owed-save-has-no-modifier = { $name } owes the round's save, which takes no `modifier`. The GM can ease it with `/hazard custom`.
