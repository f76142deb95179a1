curve-stabilized = { $carer } tries to stabilise
    .assumed = A doctor tries (score 4)
curve-treated = { $carer } tries to treat
    .assumed = A doctor tries (score 4)
