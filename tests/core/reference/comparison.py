"""Holds the compiler to the interpreter. `python -m tests.core.reference.comparison FIRST LAST` tries those seeds."""

import json
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pynini

import fstcompile
from tests.core.reference.forms import UnsaidError, read_form
from tests.core.reference.generator import Generator
from tests.core.reference.interpreter import MOST_FORMS, outputs_of, printed

TOLERANCE = 2e-3
REFUSALS = ["divided in two ways", "found everywhere", "000 states"]


def _paths(fst, text, syllables):
    """The (phones, cost) of every path for a form, with pynini alone."""
    table, labels = fst.input_symbols(), []
    for token in read_form(text, syllables):
        spellings = [f"<{spelling}>" for spelling in token.spelling if table.member(f"<{spelling}>")]
        if token.symbol == "∅":
            labels += filter(table.member, (f"∅<{spelling}>" for spelling in token.spelling))
        else:
            labels += [token.stress + token.symbol, *spellings]
    lattice = pynini.compose(pynini.accep(" ".join(labels), token_type=table), fst)
    paths = pynini.shortestpath(lattice, nshortest=50 * MOST_FORMS).paths(output_token_type=fst.output_symbols())
    return [(phones, float(cost)) for _, phones, cost in paths.items()]


def _differs(found, expected):
    return dict(found).keys() != expected.keys() or any(
        not expected[phones].least - TOLERANCE <= cost <= expected[phones].most + TOLERANCE for phones, cost in found
    )


def faults(grammar, forms, folder, tally):
    """Each (form, what is wrong). `tally` counts what was compared."""
    path, far, syllables = folder / "g.yaml", folder / "g.far", "syllables" in grammar
    path.write_text(json.dumps(grammar, ensure_ascii=False), encoding="utf-8")
    try:
        loaded = fstcompile.load(path)
        loaded.save(far)
    except fstcompile.FstcError as error:
        tally["refused"] += 1
        yield from [] if any(reason in str(error) for reason in REFUSALS) else [(forms[0], f"refused: {error}")]
        return
    fst, shown = pynini.Far(str(far)).get_fst(), syllables and fstcompile.load(path, syllables=True)
    obligatory = not re.search(r"\||optional|probability|forbid", str(grammar["rules"]))
    for form in forms:
        paths = _paths(fst, form, syllables)
        if obligatory and len(paths) != 1:
            yield form, f"paths: {paths}"
        try:
            expected = outputs_of(grammar, form)
        except UnsaidError:
            tally["unsaid"] += 1
            continue
        tally["same" if printed(expected) == printed(outputs_of(grammar | {"rules": {}}, form)) else "changed"] += 1
        results = {"apply": loaded.apply(form, n=MOST_FORMS + 1)}
        if len(paths) < 50 * MOST_FORMS:
            results["FAR"] = [*dict(sorted(paths, key=lambda pair: -pair[1])).items()]
        if shown:
            results["shown"] = shown.apply(form, n=MOST_FORMS + 1)
        for way, found in results.items():
            if _differs(found, wanted := printed(expected, way == "shown")):
                yield form, f"{way}: {[tuple(one) for one in found]}, not {wanted}"
                break


def case_of(seed, forms=25):
    generator = Generator(random.Random(seed))
    return generator.grammar(), [generator.form() for _ in range(forms)]


def _smaller(value):
    """The value with one key, item or word left out."""
    if isinstance(value, str):
        for cut in [r" //.*", r",[^{}]*_[^/]*", r"(?<=/)[^/_]*_[^/_{}]*,", r"(?<= )[^ _/,{}]+(?: |$)(?!.*(->|/))"]:
            yield from (value[: match.start()] + " " + value[match.end() :] for match in re.finditer(cut, value))
    elif isinstance(value, list):
        yield from (value[:at] + value[at + 1 :] for at in range(len(value)) if len(value) > 1)
        yield from ([*value[:at], less, *value[at + 1 :]] for at, item in enumerate(value) for less in _smaller(item))
    elif isinstance(value, dict):
        needed = ("rewrite", "avoid", "forbid", "cost", "use", "tier", *re.findall(r"'use': '(\w+)'", str(value)))
        yield from ({k: v for k, v in value.items() if k != key} for key in value if key not in needed)
        yield from (value | {key: less} for key in value if key != "use" for less in _smaller(value[key]))


def shrunk(grammar, form, fault, folder):
    """A smaller case with a fault of the same kind."""
    words = form.split()
    cases = [(grammar | {"rules": rules}, form) for rules in _smaller(grammar["rules"])]
    cases += [(grammar, " ".join(less)) for less in _smaller(words)]
    for smaller, shorter in cases:
        try:
            _, other = next(faults(smaller, [shorter], folder, Counter()), ("", ""))
        except (KeyError, fstcompile.FstcError):  # a variable, or a stress mark, has lost its partner
            continue
        if other.split(":")[0] == fault.split(":")[0]:
            return shrunk(smaller, shorter, other, folder)
    return grammar, form, fault


if __name__ == "__main__":
    tally = Counter()
    with tempfile.TemporaryDirectory() as name:
        for seed in range(int(sys.argv[1]), int(sys.argv[2])):
            grammar, forms = case_of(seed)
            if first := next(faults(grammar, forms, Path(name), tally), None):
                tally["faults"] += 1
                grammar, form, fault = shrunk(grammar, *first, Path(name))
                print(
                    seed, [*grammar["rules"].values()], grammar.get("syllables", ""), f"\n  {form}: {fault}", flush=True
                )
    print(dict(tally))
