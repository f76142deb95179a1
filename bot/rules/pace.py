"""Where long work can be paused or given up. Whoever runs the work decides which; by default, nothing happens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_PACE: ContextVar[Callable[[], None] | None] = ContextVar("pace", default=None)


def breathe() -> None:
    """Call it in any loop that may run long."""
    if pace := _PACE.get():
        pace()


@contextmanager
def paced(pace: Callable[[], None]) -> Iterator[None]:
    token = _PACE.set(pace)
    try:
        yield
    finally:
        _PACE.reset(token)
