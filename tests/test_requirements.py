"""The pinned versions are those that pyproject.toml allows, and the tests run on the ones that hosts install."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def pins(name):
    return set(re.findall(r"^([\w.-]+)==(\S+)", (ROOT / name).read_text(encoding="utf-8"), re.MULTILINE))


def test_every_dependency_is_pinned_within_its_bounds_and_alike_for_the_tests():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for_hosts, for_tests = pins("requirements.txt"), pins("tests/requirements.txt")
    assert for_hosts <= for_tests
    for wanted, pinned in ((project["dependencies"], for_hosts), (project["optional-dependencies"]["dev"], for_tests)):
        for one in map(Requirement, wanted):
            versions = [version for name, version in pinned if name == canonicalize_name(one.name)]
            assert versions and all(version in one.specifier for version in versions), one
