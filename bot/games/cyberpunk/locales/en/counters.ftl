written-counter-eurodollars-cyberpunk = eddy, ED, €
