import itertools
import random

import numpy as np
import pytest

import fstcompile
from fstcompile import FstcError
from fstcompile.assess.cascade import Cascade, versions_in
from fstcompile.assess.lattice_search import applies, cheapest_paths, expected_counts
from fstcompile.phones.forms import Forms

GRAMMAR = """
phones: p t s d z θ ð a e ə
rules:
  th:
    versions: {as-s: "θ -> s", as-t: "θ -> t"}
  voicing: "s -> z / V _ V"
  apocope: "ə -> ∅ / _ #"
  prothesis: "∅ -> e / # _ s"
accents:
  0: {}
  1: {parent: 0, rules: {th: as-s 0.3}}
  2: {parent: 1, rules: {th: as-s, voicing: on, apocope: on}}
  3: {parent: 2, rules: {prothesis: on}}
"""


@pytest.fixture
def grammar(write):
    return write("rules/grammar.yaml", GRAMMAR)


def said(count, th=0.0, voicing=0.0, apocope=0.0, prothesis=0.0, *, speaker="ana", th_as="s", seed=0):
    """Words sampled from the grammar, without any of the product's code."""
    chance = random.Random(seed)
    for _ in range(count):
        word = [chance.choice(sounds) for sounds in ("θsp", "a", "θsd", "aə")]
        form = [th_as if phone == "θ" and chance.random() < th else phone for phone in word]
        form[2] = "z" if form[2] == "s" and chance.random() < voicing else form[2]
        form = form[:3] if form[3] == "ə" and chance.random() < apocope else form
        form = ["e", *form] if form[0] == "s" and chance.random() < prothesis else form
        yield {"speaker": speaker, "word": "".join(word), "canonical": " ".join(word), "observed": " ".join(form)}


def table(records):
    records = list(records)
    return "\n".join("\t".join(row) for row in [records[0], *(record.values() for record in records)])


def settings(path, accent):
    own = fstcompile.load(path).compiler.definition.accents[accent].settings
    return {rule: str(setting) for rule, setting in own.items() if setting.version}


def probabilities(fit):
    return {row.rule: row.probability for row in fit.table()}


TRUTH = {"th": 0.7, "voicing": 0.4, "apocope": 0.15, "prothesis": 0.9}


def test_known_probabilities_are_recovered_where_rules_feed_one_another(grammar):
    assert probabilities(fstcompile.fit(grammar, said(3000, **TRUTH))) == pytest.approx(TRUTH, abs=0.03)


def test_narrow_forms_count_for_the_nearest_paths(grammar):
    narrow = str.maketrans({"p": "pʰ", "a": "ɑ̃ː", "s": "s̪", "e": "ɛ"})
    records = [row | {"observed": row["observed"].translate(narrow)} for row in said(3000, **TRUTH)]
    assert probabilities(fstcompile.fit(grammar, records)) == pytest.approx(TRUTH, abs=0.06)


def test_estimates_are_smoothed_towards_the_parent(grammar):
    records = [{"word": "tha", "canonical": "θ a", "observed": "s a"}] * 10
    fit = fstcompile.fit(grammar, records, parent=1, smoothing=10)
    assert probabilities(fit) == {"th": 0.65}
    assert probabilities(fstcompile.fit(grammar, records, parent=1, smoothing=0)) == {"th": 1}


def test_each_speaker_gets_an_accent_and_a_version(fstc, rows, grammar, write, tmp_path):
    records = [*said(80, th=1, th_as="t", speaker="1"), *said(80, 1, 1, 1, speaker="b/c"), *said(3, speaker="shy")]
    out = tmp_path / "elsewhere" / "deep" / "speakers.yaml"
    result = fstc("fit", grammar, write("said.tsv", table(records)), "--by", "speaker", "-o", out)
    assert "'shy' needs at least 10 observed words, and has 3" in result.stderr
    assert {row["parent"] for row in rows(result.stdout) if row["accent"] == "b-c"} == {"2"}
    assert "extends: ../../rules/grammar.yaml" in out.read_text()
    fitted = fstcompile.load(out)
    assert [fitted.apply("θ a θ ə", a)[0].phones for a in ("1", "speaker-1", "b-c")] == ["θ a θ ə", "t a t ə", "s a z"]


def test_levels_are_fitted_to_their_nearest_speakers_and_the_others_stay(grammar, tmp_path):
    records = [*said(400, th=0.1, prothesis=0.2), *said(400, 0.9, 0.8, 1, speaker="ben")]
    fit = fstcompile.fit(grammar, records, levels=True)
    assert [(accent.name, accent.words) for accent in fit.accents] == [("1", 400), ("2", 400)]
    fit.save(out := tmp_path / "levels.yaml")
    assert float(settings(out, "1")["prothesis"]) == pytest.approx(0.2, abs=0.07)
    assert float(settings(out, "2")["voicing"]) == pytest.approx(0.8, abs=0.07)
    assert "prothesis" not in settings(out, "2")
    assert [settings(out, level) for level in "03"] == [settings(grammar, level) for level in "03"]


def test_the_canonical_level_is_a_parent_only_on_request(grammar):
    assert [fstcompile.fit(grammar, said(20), parent=parent).accents[0].parent for parent in (None, 0)] == ["1", "0"]


def test_the_rules_to_fit_can_be_limited(grammar):
    records = list(said(200, **TRUTH))
    assert list(probabilities(fstcompile.fit(grammar, records, rules=["apocope"]))) == ["apocope"]
    assert list(probabilities(fstcompile.fit(grammar, records, parent=1, own_rules=True))) == ["th"]


@pytest.mark.parametrize(("levels", "accent"), [(False, "fitted"), (True, "default")])
def test_a_grammar_with_no_accents_is_fitted(write, tmp_path, levels, accent):
    plain = write("plain.yaml", 'rules: {th: {rewrite: "θ -> s", optional: true}, unseen: "x -> k"}')
    fstcompile.fit(plain, said(500, th=1), levels=levels, smoothing=0).save(out := tmp_path / "out.yaml")
    assert fstcompile.load(out).apply("θ a x", accent, n=5) == [("s a k", pytest.approx(0.5, abs=0.5))]


def test_a_bundled_grammar_is_extended_by_name(fstc, write):
    path = write("said.tsv", "word\tobserved\n" + "thin\tsɪn\n" * 10)
    assert "extends: de-en\n" in fstc("fit", "de-en", path, "--parent", "0", "-a", "1").stdout


def test_mistakes(grammar):
    with pytest.raises(FstcError, match="at least 10 observed words, and has 4"):
        fstcompile.fit(grammar, said(4))
    with pytest.raises(FstcError, match="cannot replace it"):
        fstcompile.fit(grammar, said(20)).save(grammar)
    with pytest.raises(FstcError, match="did you mean 'voicing'"):
        fstcompile.fit(grammar, said(20), rules=["voicin"])
    with pytest.raises(FstcError, match="limit of 300 phones"):
        fstcompile.fit(grammar, [{"word": "a", "canonical": "a", "observed": "pa" * 200}])


def derivations(lattices, state):
    if lattices.finals[state]:
        yield [], []
    for arc in range(lattices.first[state], lattices.first[state + 1]):
        for events, labels in derivations(lattices, lattices.targets[arc]):
            yield [lattices.events[arc], *events], [*filter(None, [lattices.labels[arc]]), *labels]


def aligned(a, b, edits):
    """The edits of every alignment."""
    if not a and not b:
        yield []
    for i, j in ((1, 1), (1, 0), (0, 1)):
        if i <= len(a) and j <= len(b):
            yield from ([edits[a[0] if i else 0, b[0] if j else 0], *rest] for rest in aligned(a[i:], b[j:], edits))


@pytest.mark.parametrize("seed", range(6))
def test_the_searches_agree_with_listing_every_path(grammar, seed):
    chance, definition = np.random.default_rng(seed), fstcompile.load(grammar).compiler.definition
    words = [[tuple(row["canonical"].split()) for row in said(2, seed=10 * seed + at)] for at in range(3)]
    cascade = Cascade(definition, versions_in(definition, ["3"]), itertools.chain(*words))
    lattices, labels = cascade.lattices(words, lambda symbol: (symbol,), passes=True)
    heard, word = Forms.pack([chance.choice(list("sazə"), 3)]), np.array([seed % 3])
    events, edits = chance.random(cascade.first_form + 2), chance.random((len(labels), len(heard.symbols)))
    events[applies(0) + 1 : cascade.first_form : 2] = 1 - events[applies(0) : cascade.first_form : 2]
    own = list(derivations(lattices, lattices.starts[word[0]]))
    assert sum(np.prod([events[e] for e in path if 0 < e < cascade.first_form]) for path, _ in own) == pytest.approx(2)
    paths = [(path, steps) for path, form in own for steps in aligned(form, heard.labels.tolist(), edits)]
    events[0] = 0
    best = min(events[path].sum() + sum(steps) for path, steps in paths)
    assert cheapest_paths(lattices, word, heard, events, edits).costs[0] == pytest.approx(best)
    events[0] = 1
    weights = np.array([events[path].prod() * np.prod(steps) for path, steps in paths])
    wanted = weights @ [np.bincount(path, minlength=len(events)) for path, _ in paths] / weights.sum()
    counts = expected_counts(lattices, word, heard, np.array([1]), np.array([0]), events[None], edits)
    assert counts[0, 1:] == pytest.approx(wanted[1:])
