"""Where a user stands with a table (T18). One who was refused or removed is barred."""

from typing import Literal

AdmissionStatus = Literal["seated", "waiting", "barred"]
