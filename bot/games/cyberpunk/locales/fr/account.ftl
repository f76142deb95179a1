need-mortal-save = À stabiliser d’ici { $duration }
need-coma-save = À stabiliser d’ici { $duration }
need-bleeding = Hémorragie à arrêter tout de suite ({ $method })
need-bleeding-still = Hémorragie à arrêter d’ici { $duration } ({ $method })
need-needs-doctor = Pas de guérison sans { $method }
need-unset-break = Fracture à réduire (médecine)
