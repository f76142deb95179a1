term-cover = couvert
