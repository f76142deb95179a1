"""The card of most commands: what happened, to whom, and the buttons that follow."""
