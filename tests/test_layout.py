"""The source stays easy to find one's way in."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
MODULES = sorted((ROOT / "bot").rglob("*.py"))


def test_no_folder_holds_more_than_twenty_modules():
    sizes = Counter(path.parent.relative_to(ROOT).as_posix() for path in MODULES)
    assert {folder: size for folder, size in sizes.items() if size > 20} == {}


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("bot", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(MODULES)


def test_no_docstring_or_comment_is_only_the_number_of_a_rule():
    numbers = re.compile(r"(?:[TAC]\d+|to|and|\W)+")
    found = []
    for path in MODULES:
        source = path.read_text(encoding="utf-8")
        documented = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
        texts = [ast.get_docstring(node) for node in ast.walk(ast.parse(source)) if isinstance(node, documented)]
        texts += re.findall(r"# ([TAC]\d.*)", source)
        found += [f"{path.relative_to(ROOT)}: {text}" for text in texts if text and numbers.fullmatch(text)]
    assert found == []
