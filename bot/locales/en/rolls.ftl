term-cover = cover
