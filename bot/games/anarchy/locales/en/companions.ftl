button-summon = Summon a spirit
event-piloted = Its master is at the controls.
