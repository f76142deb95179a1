"""What a user can pick: the contents of menus, care cards and autocomplete."""
