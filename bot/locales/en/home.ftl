home-title = Tonight · { $name }
home-nobody = Nobody is here yet.
home-away = 🌙 Away: { $names }
home-requests = ⏳ { $count ->
        [one] A request waits
       *[other] { $count } requests wait
    } for the GM
home-refreshed = ✨ Those here have their points back.
home-roll-changed = ⚠ The party had changed: pick again.
menu-here = Who is here?
button-refresh = Refresh points
button-recap = What is awaited
title-press-here = Who is here
title-press-refresh = Points refreshed
title-press-recap = Recap
