"""The rules that any game uses. They are pure: state and dice go in, and state and events come out."""
