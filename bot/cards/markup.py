"""Bold, mentions and pictures, as Discord or the terminal writes them."""

from collections.abc import Sequence
from datetime import UTC, datetime


class Markup:
    """Plain text, for the terminal and for attached files."""

    def escape(self, text: str) -> str:
        return text

    def bold(self, text: str) -> str:
        return text

    def struck(self, text: str) -> str:
        return f"({text})"

    def fixed(self, text: str) -> str:
        return text

    def pictures(self, names: Sequence[str]) -> str | None:
        """The emojis with these names, or None where they cannot be shown."""
        return None

    @property
    def wordy(self) -> "Markup":
        """This markup without emojis, which take much of a message's room."""
        return self

    @property
    def flat(self) -> "Markup":
        """This markup without bold, for a title, which is bold already."""
        return self

    def user(self, id_: str) -> str:
        return f"@{id_}"

    def role(self, id_: str) -> str:
        return f"@{id_}"

    def channel(self, id_: int) -> str:
        return f"#{id_}"

    def moment(self, timestamp: float) -> str:
        return datetime.fromtimestamp(timestamp, UTC).strftime("%Y-%m-%d %H:%M UTC")


PLAIN = Markup()
