"""The two kinds of model: values that never change, and state that play changes in place."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Mutable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def clone(self, **changes: object) -> Self:
        twin = self.model_copy(deep=True)
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin
