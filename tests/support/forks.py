"""Starts the bot as a fork of a process that has imported it already, which saves each test two seconds."""

import asyncio
import multiprocessing
import os
from multiprocessing import forkserver
from pathlib import Path
from unittest import mock

from tests.support import launcher


def prepare():
    forkserver.set_forkserver_preload(["tests.support.preloaded"])
    with mock.patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[2])):
        forkserver.ensure_running()


def _run(port, argv, env, cwd, files):
    os.environ.clear()
    # Workers cannot be forks, and each would import the bot again. The tests that need them ask.
    os.environ.update({"TOUBIB_WORKERS": "0", **env})
    os.chdir(cwd)
    for descriptor, name in files.items():
        os.dup2(os.open(name, os.O_WRONLY | os.O_APPEND), descriptor)
    launcher.main(port, *argv)


class Fork:
    """As much of asyncio's Process as the tests use. `stdout` and `stderr` are open files."""

    def __init__(self, port, argv, *, env, cwd, stderr, stdout=None):
        files = {descriptor: file.name for descriptor, file in ((1, stdout), (2, stderr)) if file}
        context = multiprocessing.get_context("forkserver")
        self._process = process = context.Process(target=_run, args=(port, argv, env, cwd, files))
        process.start()
        self.pid, self.terminate, self.kill = process.pid, process.terminate, process.kill

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.01)
        return self.returncode
