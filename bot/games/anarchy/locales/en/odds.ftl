curve-patched = With a trauma patch
curve-stabilized = { $carer } stabilises on { $dice }
    .assumed = An ordinary medic, on { $dice }
curve-watched = { $carer } at the bedside
    .assumed = A carer at the bedside (6 dice)
healers-rating = { $rating } dice
downtime-danger = ⚠ dying: { $chance }
