term-cover = cover
extra-down = down
