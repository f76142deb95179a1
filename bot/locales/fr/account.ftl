account-title = Combat terminé, en { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }
account-partial = L’historique n’a pas tout ce combat : les totaux peuvent être incomplets.
account-dealt = a infligé { $amount }
account-they-dealt = ont infligé { $amount }
account-took = a subi { $amount }
button-care = Soins en cours
gross-damage = { $amount } avant armure
