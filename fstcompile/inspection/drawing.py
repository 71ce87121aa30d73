"""Draws a rule or a small accent with Graphviz. Parallel arcs are joined, so that a picture can be read."""

import shutil
import subprocess
import textwrap
from pathlib import Path

import numpy as np

from fstcompile.compiler.compiled import Accent
from fstcompile.compiler.compose import optimised
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, Place
from fstcompile.grammar.model import Setting
from fstcompile.io.files import PathLike, writing
from fstcompile.io.ledger import watching
from fstcompile.phones.phone import NOISES, split_stress
from fstcompile.runtime.arcs import Arcs

MAX_STATES = 60
PICTURE_FORMATS = ("svg", "png", "pdf")

_LISTED_COPIES = 12


def draw(grammar: PathLike | Grammar, path: PathLike = "-", *, rule: str | None = None, accent: Accent = None) -> None:
    """Draw a rule or an accent as a transducer.

    A path in .svg, .png or .pdf gets a picture, and any other gets DOT text.
    """
    with watching(path):
        picture = dot_source(load(grammar), rule, accent).encode()
    kind = Path(path).suffix.lower()[1:]
    if kind in PICTURE_FORMATS:
        if not shutil.which("dot"):
            raise FstcError(f"a .{kind} picture needs Graphviz: install it, or write a .dot file", Place(str(path)))
        made = subprocess.run(["dot", f"-T{kind}"], input=picture, capture_output=True)
        if made.returncode:
            raise FstcError(f"Graphviz failed: {made.stderr.decode(errors='replace').strip()}", Place(str(path)))
        picture = made.stdout
    with writing(path) as stream:
        stream.write(picture)


def dot_source(grammar: Grammar, rule: str | None, accent: Accent) -> str:
    symbols = grammar.manifest.symbols
    if rule is None:
        title, arcs = f"{grammar.name}, accent {grammar.accent(accent)}", Arcs.of(grammar.fst(accent))
    else:
        definition = grammar.compiler.definition
        own = definition.rule(rule)
        setting = own.on if accent is None else definition.accents[grammar.accent(accent)].settings.get(rule, Setting())
        version = setting.version or next(iter(own.versions.values()))
        title = f"{rule}: " + "; ".join(rewrite.text for rewrite in version.rewrites[:4])
        built = grammar.compiler.rule(version, optional=setting.optional)
        arcs = Arcs.of((built.constrained(version.cost) if version.cost else built).fst(setting.probability))
    # Silence and noise only ever pass through, and would add a state to many pictures.
    arcs = Arcs.of(optimised(arcs.take(~np.isin(np.array(symbols)[arcs.ilabel], NOISES)).fst()))
    if len(arcs.finals) > MAX_STATES:
        raise FstcError(f"{len(arcs.finals):,} states are more than the {MAX_STATES} that can be drawn; draw one rule")
    lines = [
        "digraph {",
        "rankdir=LR",
        f"label={_quoted(title, 90)}",
        "nodesep=0.9",
        "node [shape=circle]",
        "edge [fontsize=11]",
        "start [shape=point]",
    ]
    lines += [
        f"start -> {arcs.start}",
        *(f"{state} [shape=doublecircle]" for state in np.flatnonzero(np.isfinite(arcs.finals))),
    ]
    groups: dict[tuple[int, int], list[tuple[str, str, float]]] = {}
    for source, ilabel, olabel, weight, target in zip(*(column.tolist() for column in arcs[2:]), strict=True):
        pair = (symbols[label] if label else "ε" for label in (ilabel, olabel))
        groups.setdefault((source, target), []).append((next(pair), next(pair), weight))
    for (source, target), group in groups.items():
        widest = all(len(group) >= len(other) for key, other in groups.items() if key[0] == source)
        lines.append(f"{source} -> {target} [label={_quoted(_caption(group, widest))}]")
    return "\n".join([*lines, "}\n"])


def _caption(group: list[tuple[str, str, float]], widest: bool) -> str:
    """`a:b/cost` for a change and `a` for a copy. A vowel stands for all its stresses if they go the same way."""
    pairs = {(read, written) for read, written, _ in group}
    shown = [
        (read, written, cost)
        for read, written, cost in group
        if not split_stress(read)[0] or (split_stress(read)[1], split_stress(written)[1]) not in pairs
    ]
    copies = [read for read, written, cost in shown if read == written and not cost]
    others = [
        (read if read == written else f"{read}:{written}") + (f"/{cost:.2f}" if cost else "")
        for read, written, cost in shown
        if read != written or cost
    ]
    return " ".join([*others, *(["others"] if widest and len(copies) > _LISTED_COPIES else copies)])


def _quoted(text: str, width: int = 26) -> str:
    lines = textwrap.wrap(text, width)
    return '"' + "\\n".join(line.replace("\\", "\\\\").replace('"', '\\"') for line in lines) + '"'
