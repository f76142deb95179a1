"""Outcomes put into words, in the table's language, for whoever will read them."""
