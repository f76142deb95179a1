"""Whether a user may play at a table (T18). One whom the GM has refused or removed is barred."""

from typing import Literal

AdmissionStatus = Literal["seated", "waiting", "barred"]
