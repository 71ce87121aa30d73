import shutil
import subprocess
from xml.etree import ElementTree

import kaldifst
import pynini
import pytest

import fstcompile
from fstcompile.cli.exporting import FORMATS
from fstcompile.export import formats

ODD = "<script>&\tb ˈi\n'em\tə m\n\"quoted\tk ˈoʊ t\na\\b\tb ˈi\nhot dog\th ˈɑ t\na]b\tb ˈi\n"
PLS = "{http://www.w3.org/2005/01/pronunciation-lexicon}"
needs_openfst = pytest.mark.skipif(not shutil.which("farinfo"), reason="needs OpenFst's tools (libfst-tools)")


def test_the_command_offers_every_format():
    assert FORMATS == formats.FORMATS


def test_mfa_probabilities_are_fixed_point_and_at_least_a_hundredth(fstc, write):
    grammar = write("g.yaml", 'rules: {rare: {rewrite: "a -> e", probability: 0.00001}}\n')
    result = fstc("export", grammar, "--lexicon", write("w.tsv", "a\ta\n"), "-f", "mfa", "--min-probability", "0")
    assert result.stdout == "a\t1.0\ta\na\t0.01\te\n"


def test_htk_is_sorted_and_escaped(fstc, grammar, write):
    result = fstc(
        "export", grammar, "--lexicon", write("odd.tsv", ODD), "-f", "htk", "-a", "0", "--inventory", "cmudict"
    )
    assert result.stdout.splitlines() == [
        '\\"quoted 1.0 K OW1 T',
        "\\'em 1.0 AH0 M",
        "<script>& 1.0 B IY1",
        "a\\\\b 1.0 B IY1",
        "a]b 1.0 B IY1",
    ]
    assert "odd.tsv:5: 'hot dog': htk cannot hold a word with a space" in result.stderr


def test_festival_has_its_own_phones_and_escapes(fstc, grammar, write):
    lines = fstc("export", grammar, "--lexicon", write("odd.tsv", ODD), "-f", "festival", "-a", "0").stdout.splitlines()
    assert lines[1:4] == ['("\'em" nil (ax0 m))', '("\\"quoted" nil (k ow1 t))', '("a\\\\b" nil (b iy1))']


def test_festival_has_no_secondary_stress_and_no_form_twice(fstc, grammar, write):
    words = write("w.tsv", "photograph\tf ˈoʊ t ə ɡ ɹ ˌæ f\nphotograph\tf ˈoʊ t ə ɡ ɹ ˈæ f\n")
    result = fstc("export", grammar, "--lexicon", words, "-f", "festival", "-a", "0")
    assert result.stdout == '("photograph" nil (f ow1 t ax0 g r ae1 f))\n'


def test_pls_keeps_words_as_text_and_prefers_the_best_form(fstc, grammar, write):
    words = write("odd.tsv", ODD + "red\tɹ ˈɛ d\nbell\x07\tb ˈɛ l\n")
    result = fstc("export", grammar, "--lexicon", words, "-f", "pls", "--language", "en-GB")
    root = ElementTree.fromstring(result.stdout)
    assert root.get("{http://www.w3.org/XML/1998/namespace}lang") == "en-GB"
    assert [lexeme.find(PLS + "grapheme").text for lexeme in root][:-1] == [e.split("\t")[0] for e in ODD.splitlines()]
    assert [(form.text, form.get("prefer")) for form in root[-1][1:3]] == [("ˈɹɛd", "true"), ("ˈɹɛt", None)]
    assert "odd.tsv:8" in result.stderr


@needs_openfst
@pytest.mark.parametrize("format", ["far", "far-bytes", "far-words"])
def test_openfst_lists_every_accent_of_a_far(fstc, grammar, lexicon, tmp_path, format):
    fstc("export", grammar, "--lexicon", lexicon, "-f", format, "-o", tmp_path / "out.far")
    listed = subprocess.check_output(["farinfo", "--list_fsts", tmp_path / "out.far"], text=True)
    assert [line.split()[0] for line in listed.splitlines()[1:]] == ["0", "10", "2"]


@pytest.mark.parametrize("form", ["", "w ˈɛ ð ɚ", "θ ˈɪ ŋ z # ɹ ˈɛ d", "m ˈɛ θ ə<o> d", "m ˈɛ θ ə <o> d"])
def test_a_byte_far_agrees_with_apply(grammar, tmp_path, form):
    fstcompile.export_grammar(grammar, "far-bytes", tmp_path / "out.far", accents="10")
    paths = (pynini.escape(form) @ pynini.Far(str(tmp_path / "out.far"))["10"]).paths()
    found = sorted((float(weight), text) for _, text, weight in paths.items())
    expected = fstcompile.load(grammar).apply(form, "10", n=9)
    assert found == [(pytest.approx(cost, abs=1e-4), phones) for phones, cost in expected]


def test_kaldifsts_normaliser_reads_phones_and_letters(write, tmp_path):
    write("letters.yaml", 'letters: a b ä\nrules: {read: "{<a>, <b>, <ä>} -> {ɑ, b, ɛ}"}\n')
    accents = "accents: {x: {letter-to-sound: letters.yaml, rules: {devoice: on}}}"
    grammar = write("g.yaml", f'phones: english\nrules: {{devoice: "b -> p"}}\n{accents}\n')
    fstcompile.export_grammar(grammar, "far-bytes", tmp_path / "out.far", inventory="pocketsphinx")
    for key, text, expected in (("x", "b ˈɑ", "P AA"), ("x-letters", "BÄba", "B EH B AA")):
        pynini.Far(str(tmp_path / "out.far"))[key].write(str(tmp_path / "rule.fst"))
        assert kaldifst.TextNormalizer(str(tmp_path / "rule.fst"))(text) == expected


def test_a_phone_far_can_write_another_inventory(fstc, grammar, tmp_path):
    fstc("export", grammar, "-f", "far", "--inventory", "cmudict", "--output-only", "-o", tmp_path / "out.far")
    fst = pynini.Far(str(tmp_path / "out.far"))["10"]
    best = pynini.shortestpath(pynini.accep("ɹ ˈɛ d", token_type=fst.input_symbols()) @ fst)
    assert best.string(fst.output_symbols()) == "R EH1 T"


@needs_openfst
def test_openfst_compiles_the_text_to_the_same_transducer(fstc, grammar, tmp_path):
    fstc("export", grammar, "-f", "openfst", "-o", tmp_path / "text")
    command = [shutil.which("fstcompile"), "--isymbols=input.syms", "--osymbols=output.syms", "2.txt", "2.fst"]
    subprocess.run(command, cwd=tmp_path / "text", check=True)
    compiled = pynini.Fst.read(str(tmp_path / "text/2.fst"))
    assert pynini.randequivalent(compiled, fstcompile.load(grammar).fst("2"), npath=50, max_length=6, seed=1)


def test_an_export_never_replaces_its_grammar_or_lexicon(fstc, grammar, lexicon):
    assert "YAML" in fstc("export", grammar, "-f", "mfa", "-o", grammar, code=1).stderr
    assert "is an input" in fstc("export", grammar, "--lexicon", lexicon, "-f", "mfa", "-o", lexicon, code=1).stderr


def test_a_first_phone_that_is_a_digit_is_not_taken_for_a_probability(fstc, write):
    options = (
        "export",
        write("g.yaml", "rules: {}\n"),
        "--lexicon",
        write("w.tsv", "ix\t1 k s\n"),
        "--notation",
        "xsampa",
    )
    assert fstc(*options, "-f", "htk").stdout == "ix 1.0 1 k s\n"
    assert "mfa cannot hold the phone '1'" in fstc(*options, "-f", "mfa", code=1).stderr
