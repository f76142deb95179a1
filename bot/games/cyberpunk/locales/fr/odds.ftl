curve-stabilized = { $carer } tente de stabiliser
    .assumed = Un médecin essaie (score 4)
curve-treated = { $carer } tente de soigner
    .assumed = Un médecin essaie (score 4)
