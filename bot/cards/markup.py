"""How text is dressed on the surface that will show it."""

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
        """None where there are none to show."""
        return None

    @property
    def wordy(self) -> "Markup":
        """The same with no pictures."""
        return self

    @property
    def flat(self) -> "Markup":
        """The same for a title, which is bold already."""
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
