"""Work done away from the event loop, whose every failure must reach whoever waits for it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def run_job(job: Callable[..., T], *arguments: object) -> T:
    """Runs the job, turning a StopIteration into an error: a future cannot hold one, and would never finish."""
    try:
        return job(*arguments)
    except StopIteration as error:
        raise RuntimeError("a job raised StopIteration") from error


async def in_thread(job: Callable[..., T], *arguments: object) -> T:
    return await asyncio.to_thread(run_job, job, *arguments)
