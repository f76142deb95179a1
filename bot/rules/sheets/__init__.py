"""Characters: their sheets, their wounds, and the changes made to them by hand."""
