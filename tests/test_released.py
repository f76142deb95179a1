"""The Python names that the docs show stay where they are, and take the calls that they took."""

import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

# A line is `module:name` and its parameters, where `=name` is keyword-only and `name?` has a default.
NAMES = (Path(__file__).parent / "fixtures" / "released" / "names.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", NAMES, ids=lambda line: line.split()[0])
def test_a_documented_name_takes_its_released_calls(line):
    path, *parameters = line.split()
    module, name = path.split(":")
    thing = reduce(getattr, name.split("."), import_module(module))
    if not parameters:
        assert thing is not None
        return
    signature = inspect.signature(thing)
    named = [one for one in parameters if not one.startswith("*")]
    for given in (named, [one for one in named if not one.endswith("?")]):
        by_position = [one for one in given if not one.startswith("=")]
        by_keyword = {one.strip("=?"): one for one in given if one.startswith("=")}
        bound = signature.bind(*by_position, **by_keyword).arguments
        assert bound == {one.strip("=?"): one for one in given}
