"""The game, pure and synchronous: state, an order and dice go in; state and events come out."""
