"""A transducer from words gives just what `apply` gives."""

import json
import random

import pynini
import pytest

from fstcompile import FstcError, Lexicon, Pruning, expand_lexicon, export_grammar, load, load_lexicon, write_variants

ACCENTS = """
phones: english
rules:
  spelled-o: "ə<o> -> ɔ"
  loss: {rewrite: "{t, d, s} -> ∅ / _ C* #", probability: 0.3}
  devoicing: {rewrite: "[-sonorant] -> [-voice] / _ #", probability: 0.7}
  prothesis: {rewrite: "∅ -> ɛ / # _ s C", optional: true}
accents:
  plain: {}
  mild: {rules: {spelled-o: on, loss: on, devoicing: on}, words: {lemon: l ˈi m ə n}}
  Strong: {parent: mild, rules: {prothesis: on}, letter-to-sound: de-letters}
  reader: {parent: Strong, reads: letters}
"""


def paths(fst, word):
    """Each path for a word, with no merging of those that write the same."""
    reader, label = pynini.Fst(), fst.input_symbols().find(word)
    reader.add_states(2)
    reader.set_start(0).set_final(1).add_arc(0, pynini.Arc(label, label, 0, 1))
    found = pynini.compose(reader, fst).paths(fst.input_symbols(), fst.output_symbols())
    return sorted((form, pytest.approx(float(cost), abs=2e-4)) for _, form, cost in found.items())


def check_against_apply(grammar, tmp_path, **options):
    export_grammar(grammar, "far-words", tmp_path / "words.far", **options)
    write_variants(grammar, tmp_path / "applied.json", n=10_000, as_json=True, **options)
    expected = {}
    for row in json.loads((tmp_path / "applied.json").read_text()):
        expected.setdefault(row["accent"], {}).setdefault(row["word"], []).append((row["phones"], row["cost"]))
    far = dict(iter(pynini.Far(str(tmp_path / "words.far"))))
    assert far.keys() == expected.keys()
    for accent, fst in far.items():
        assert fst.verify()
        assert {word for label, word in fst.input_symbols() if label} == expected[accent].keys()
        for word, variants in expected[accent].items():
            assert sorted(variants) == paths(fst, word), (accent, word)


@pytest.mark.parametrize("stages", ["one", "several"])
def test_spellings_exceptions_letters_and_costs_are_composed_in(write, tmp_path, monkeypatch, stages):
    monkeypatch.setattr("fstcompile.export.word_fsts._LOT", 4)
    if stages == "several":
        monkeypatch.setattr("fstcompile.compiler.compose.STAGE_ARCS", (60, 60))
    cmudict = load_lexicon("cmudict")
    words = ["lemon", "read", "tests", "a", *random.Random(0).sample(cmudict.words, 80)]
    lexicon = cmudict.take([entry for word in dict.fromkeys(words) for entry in cmudict.find(word)])
    grammar = write("g.yaml", f"{ACCENTS}description: {stages}\n")
    check_against_apply(grammar, tmp_path, lexicon=lexicon)


def test_a_list_may_have_capitals_phrases_and_words_that_are_read_by_letters(write, tmp_path):
    grammar, words = write("g.yaml", f"{ACCENTS}lexicon: cmudict\n"), ["London", "good stands", "zorbtown"]
    check_against_apply(grammar, tmp_path, words=words, accents=["Strong", "reader"])


def test_a_keyword_accent_keeps_its_exceptions_and_boundaries(tmp_path):
    check_against_apply("english", tmp_path, words=["tomato", "baths", "schedules", "farther"], accents="rp")


def test_a_form_may_be_empty_and_a_far_may_be_the_grammar(write, tmp_path):
    load(write("g.yaml", 'phones: a h\nrules: {loss: {rewrite: "h -> ∅", probability: 0.4}}\n')).save(
        tmp_path / "g.far"
    )
    check_against_apply(tmp_path / "g.far", tmp_path, lexicon=Lexicon.of([("h", "h"), ("ha", "ha"), ("h", "hh")]))


def test_an_inventory_gives_the_forms_of_a_dictionary(grammar, lexicon, tmp_path):
    done = export_grammar(grammar, "far-words", tmp_path / "w.far", lexicon=lexicon, accents="10", inventory="cmudict")
    assert (done.summary, done.mapped["ʁ"]) == ("words: 10; accents: 10", "R")
    fst, every = pynini.Far(str(tmp_path / "w.far"))["10"], Pruning(n=99, min_probability=0, collisions="keep")
    entries = list(expand_lexicon(grammar, lexicon, accents="10", inventory="cmudict", pruning=every))
    assert sorted(e[:2] for e in entries) == [
        (w, f) for w in sorted({e.word for e in entries}) for f, _ in paths(fst, w)
    ]


def test_the_empty_labels_name_is_no_word(fstc, grammar, write, tmp_path):
    words = write("w.tsv", "<eps>\ts\nso\ts ˈoʊ\n")
    result = fstc("export", grammar, "--lexicon", words, "-f", "far-words", "-o", tmp_path / "w.far")
    assert "'<eps>': far-words cannot hold" in result.stderr
    assert list(pynini.Far(str(tmp_path / "w.far"))["0"].input_symbols()) == [(0, "<eps>"), (1, "so")]
    with pytest.raises(FstcError, match="cannot hold"):
        export_grammar(grammar, "far-words", tmp_path / "none.far", lexicon=Lexicon.of([("<eps>", "s")]))
