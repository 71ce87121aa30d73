"""Holds the compiler to a direct interpreter and to foma, and the runtime to pynini, on seeded random grammars."""

import random
import shutil
import subprocess
from collections import Counter

import pynini
import pytest

import fstcompile
from fstcompile.compiler.compose import Stage, machine_of
from fstcompile.phones.forms import Forms
from fstcompile.runtime.search import search
from tests.core.reference import plain
from tests.core.reference.comparison import faults
from tests.core.reference.generator import TOPICS, Generator


def spaced(words):
    return [" ".join(word) for word in words]


def by_pynini(fst, form, n):
    """The n best (cost, phones) of a form, with pynini alone."""
    lattice = pynini.compose(pynini.accep(form, token_type=fst.input_symbols()), fst).project("output").rmepsilon()
    best = pynini.shortestpath(pynini.determinize(lattice, delta=1e-7), nshortest=n)
    return sorted(
        (float(cost), phones) for _, phones, cost in best.paths(output_token_type=fst.output_symbols()).items()
    )


@pytest.mark.parametrize("topic", TOPICS)
def test_the_compiler_agrees_with_a_direct_interpreter(topic, tmp_path):
    tally = Counter()
    for seed in range(12):
        generator = Generator(random.Random(f"{topic} {seed}"), topic)
        grammar, forms = generator.grammar(), [generator.form() for _ in range(12)]
        assert next(faults(grammar, forms, tmp_path, tally), None) is None, grammar
    assert tally["changed"] > 20 and tally["unsaid"] < 30


@pytest.mark.parametrize("seed", range(100, 125))
def test_the_runtime_agrees_with_pynini(seed, write):
    rng = random.Random(seed)
    grammar = fstcompile.load(write("g.yaml", plain.grammar_text(plain.random_rules(rng, 3, optional=0.5))))
    forms = spaced(plain.random_words(rng, 25))
    fst = grammar.fst()
    for form, best, five in zip(forms, grammar.apply_all(forms), grammar.apply_all(forms, n=5), strict=True):
        expected = by_pynini(fst, form, 5)
        assert [v.cost for v in five] == pytest.approx([cost for cost, _ in expected], abs=1e-4)
        cheaper = five[-1].cost - 1e-3  # among the dearest, ties may be cut in either way
        assert {v.phones for v in five if v.cost < cheaper} == {phones for cost, phones in expected if cost < cheaper}
        assert len({v.phones for v in five}) == len(five)
        assert best == five[:1]


@pytest.mark.parametrize("seed", range(200, 212))
def test_stages_give_what_their_composition_gives(seed, write):
    rng = random.Random(seed)
    rules = plain.random_rules(rng, 3, optional=0.4 * (seed % 2), either=seed % 2)
    grammar = fstcompile.load(write("g.yaml", plain.grammar_text(rules)))
    staged = machine_of([Stage(step.fst, step.functional) for step in grammar.compiler.steps("default")])
    forms = grammar.inputs.relabelled(Forms.pack(plain.random_words(rng, 25, longest=4)))
    for n in (1, 300):
        for apart, together in zip(search(staged, forms, n), search(grammar.machine(), forms, n), strict=True):
            assert [v.cost for v in apart] == [v.cost for v in together]
            assert len(apart) == n or sorted(apart) == sorted(together)


@pytest.mark.skipif(not shutil.which("foma"), reason="foma is not installed")
@pytest.mark.parametrize("seed", range(300, 315))
def test_the_compiler_agrees_with_foma(seed, write, tmp_path):
    rng = random.Random(seed)
    sets = {"C": "[p|t|k|n]", "V": "[a|i|u]", "#": ".#.", "": ""} | {phone: phone for phone in plain.PHONES}
    ours, theirs = [], []
    for _ in range(8):
        target, output = (" ".join(rng.choices(plain.PHONES, k=rng.choice([1, 1, 2]))) for _ in range(2))
        left, right = rng.choice(list(sets)), rng.choice(list(sets))
        kind = rng.choice(["change", "change", "delete", "insert", "optional"])
        target, output = "" if kind == "insert" else target, "" if kind == "delete" else output
        target = target[0] if kind == "optional" else target
        ours.append(
            f'{{rewrite: "{target or "∅"} -> {output or "∅"} / {left} _ {right}", optional: {kind == "optional"}}}'
        )
        arrow = {"insert": "->", "optional": "(->)"}.get(kind, "@->")
        theirs.append(f"[{target or '[..]'} {arrow} {output or '0'} || {sets[left]} _ {sets[right]}]")
    script = write("g.foma", f"regex {' .o. '.join(theirs)};\nsave stack {tmp_path / 'g.bin'}\n")
    subprocess.run(["foma", "-q", "-f", script], check=True, capture_output=True)
    words = [word for word in plain.random_words(rng, 40, longest=5) if word]
    looked_up = subprocess.check_output(["flookup", "-i", tmp_path / "g.bin"], input="\n".join(words) + "\n", text=True)
    expected = [{line.split("\t")[1] for line in block.split("\n")} for block in looked_up.strip("\n").split("\n\n")]
    text = "phones: p t k a i u n\nrules:\n" + "".join(f"  r{at}: {rule}\n" for at, rule in enumerate(ours))
    found = fstcompile.load(write("g.yaml", text)).apply_all(spaced(words), n=10_000)
    assert [{v.phones.replace(" ", "") for v in variants} for variants in found] == expected
