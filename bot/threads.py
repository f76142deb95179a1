"""Work done away from the event loop, whose every failure must reach whoever waits for it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def run_job(job: Callable[..., T], *arguments: object) -> T:
    """A future cannot hold a StopIteration, as from a bare `next`: it would stay pending for ever."""
    try:
        return job(*arguments)
    except StopIteration as error:
        raise RuntimeError("a job raised StopIteration") from error


async def in_thread(job: Callable[..., T], *arguments: object) -> T:
    return await asyncio.to_thread(run_job, job, *arguments)
