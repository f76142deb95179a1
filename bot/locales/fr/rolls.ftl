term-cover = couvert
extra-down = à terre
