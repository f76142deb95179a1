button-summon = Invoquer un esprit
event-piloted = Son maître est aux commandes.
