"""The two kinds of model: values that never change, and state that play changes in place."""

from types import NoneType
from typing import Self

from pydantic import BaseModel, ConfigDict

_SCALARS = frozenset({NoneType, bool, int, float, str})


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Mutable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def clone(self, **changes: object) -> Self:
        """A deep copy with these fields changed. Frozen values are shared, which makes it cheap."""
        twin = self.model_copy()
        vars(twin).update({name: _copied(one) for name, one in vars(self).items() if type(one) not in _SCALARS})
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin


def _copied(value: object) -> object:
    if isinstance(value, list):
        return [_copied(one) for one in value]
    if isinstance(value, dict):
        return {key: _copied(one) for key, one in value.items()}
    if isinstance(value, set):
        return set(value)
    return value.clone() if isinstance(value, Mutable) else value
