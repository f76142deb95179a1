need-mortal-save = Stabilise within { $duration }
need-coma-save = Stabilise within { $duration }
need-bleeding = Stop the bleeding now ({ $method })
need-bleeding-still = Stop the bleeding within { $duration } ({ $method })
need-needs-doctor = No healing without { $method }
need-unset-break = A bone to set (medicine)
