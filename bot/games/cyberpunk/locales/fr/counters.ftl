written-counter-eurodollars-cyberpunk = euros
