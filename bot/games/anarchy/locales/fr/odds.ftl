curve-patched = Avec un patch trauma
curve-stabilized = { $carer } stabilise à { $dice }
    .assumed = Un soigneur ordinaire, à { $dice }
curve-watched = { $carer } à son chevet
    .assumed = Un soignant à son chevet (6 dés)
healers-rating = { $rating } dés
downtime-danger = ⚠ agonie { $chance }
