"""Whom the table has admitted, kept waiting or barred, and what one command did about it."""

from collections.abc import Mapping

from bot.rules.admission import AdmissionStatus
from bot.storage.queries.admissions import AdmissionRows
from bot.storage.rows import Admission


class Admissions:
    def __init__(self, queries: AdmissionRows, table: int) -> None:
        self._queries, self._table = queries, table
        self._stored: dict[str, Admission | None] = {}
        # By user. None deletes their admission.
        self.changed: dict[str, Admission | None] = {}

    def before(self, user: str) -> Admission | None:
        """The user's admission when the command began."""
        if user not in self._stored:
            self._stored[user] = self._queries.of(self._table, user)
        return self._stored[user]

    def get(self, user: str) -> Admission | None:
        return self.changed[user] if user in self.changed else self.before(user)

    def status(self, user: str | None) -> AdmissionStatus | None:
        return admission.status if user and (admission := self.get(user)) else None

    def all(self) -> dict[str, Admission]:
        return {user: one for user, one in (self._queries.all(self._table) | self.changed).items() if one}

    def waiting(self) -> list[str]:
        return [user for user, one in self.all().items() if one.status == "waiting"]

    def put(self, admissions: Mapping[str, Admission | None]) -> None:
        self.changed = {user: one for user, one in {**self.changed, **admissions}.items() if one != self.before(user)}

    def set_status(self, user: str, status: AdmissionStatus) -> None:
        self.put({user: self.with_status(user, status)})

    def with_status(self, user: str, status: AdmissionStatus) -> Admission:
        return (self.get(user) or Admission(status))._replace(status=status)

    def formers(self) -> dict[str, Admission | None]:
        return {user: self.before(user) for user in self.changed}
