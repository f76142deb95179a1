"""Saying no, with a reason."""


class Refusal(Exception):
    """A request that changes nothing. `reason` names the sentence `refusal-<reason>`; `values` fill it in."""

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason, values)
        self.reason = reason
        self.values = values
