"""One request a button, menu or form. They pass the same gate as commands."""
