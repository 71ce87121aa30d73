"""The benchmarks are too slow to run here, but they use inner names, which a change may take away."""

import ast
from importlib import import_module
from pathlib import Path

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


def test_every_name_that_a_benchmark_imports_exists():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in BENCHMARKS.rglob("*.py")]
    imports = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    names = {(node.module, own.name) for node in imports if node.module.startswith("fstcompile") for own in node.names}
    assert len(names) > 20
    assert [(module, name) for module, name in names if not hasattr(import_module(module), name)] == []
