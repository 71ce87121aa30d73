"""One table of inputs goes through every command that takes them, and the commands must agree."""

import json
import shutil
from pathlib import Path

import pytest

import fstcompile
from fstcompile.io.files import GRAMMARS
from tests.commands.conftest import observations, table

# A lexicon as it is typed, the options that it needs, a word, and that word's forms.
LEXICONS = {
    "plain": ("wet\tw ˈɛ t\n", "", "wet", ["w ˈɛ t"]),
    "unspaced": ("wet\t/ˈwɛt/\n", "", "wet", ["w ˈɛ t"]),
    "cmudict": (";;; note\nWET  W EH1 T # a comment\nWET(2)  W IH1 T\n", "", "WET", ["w ˈɛ t", "w ˈɪ t"]),
    "kaldi": ("wet 1.0 W EH1 T\n", "", "wet", ["w ˈɛ t"]),
    "table": ("My words\n\nPhones;Word\nw ˈɛ t;wet\n", "", "wet", ["w ˈɛ t"]),
    "windows": ("\ufeffwet\tw ˈɛ t\r\n\r\n", "", "wet", ["w ˈɛ t"]),
    "xsampa": ('wet\tw "E t\n', "--notation xsampa", "wet", ["w ˈɛ t"]),
    "digit first": ('ix\t1 k s\nwet\tw "E t\n', "--notation xsampa", "ix", ["ɨ k s"]),
    "brackets": ("wet\tˈwɛ(t)\n", "", "wet", ["w ˈɛ t", "w ˈɛ"]),
    "repeated": ("wet\tw ˈɛ t\nbed\tb ˈɛ d\nwet\tw ˈɛ t\n", "", "wet", ["w ˈɛ t"]),
    "bad row": ("bad\tb $ d\nwet\tw ˈɛ t\n", "--skip-bad", "wet", ["w ˈɛ t"]),
}


@pytest.mark.parametrize(("text", "options", "word", "forms"), LEXICONS.values(), ids=LEXICONS)
def test_every_command_reads_a_lexicon_alike(project, fstc, rows, write, text, options, word, forms):
    write("same.yaml", "description: It changes nothing.")
    write("text.tsv", f"text\n{word}\n")
    given = ["--lexicon", write("typed.txt", text), *options.split()]

    def column(name, *arguments):
        return [row[name] for row in rows(fstc(*arguments, *given).stdout) if row.get("word", word) == word]

    assert column("phones", "apply", "same.yaml", word) == forms
    assert column("phones", "apply", "same.yaml") == forms
    assert column("phones", "lexicon", "same.yaml") == forms
    assert column("phones", "transcribe", "same.yaml", "text.tsv") == forms[:1]
    exported = fstc("export", "same.yaml", "-f", "mfa", "--inventory", "ipa", *given).stdout.splitlines()
    assert [line.split("\t")[-1] for line in exported if line.startswith(f"{word}\t")] == forms
    if "--skip-bad" not in options:
        assert list(dict.fromkeys(column("phones", "explain", "same.yaml", word))) == forms
    heard = forms[-1] if "xsampa" not in options else text.split("\n")[0].split("\t")[1]
    write("heard.tsv", f"word\tobserved\n{word}\t{heard}\n")
    assert column("cost", "lookup", heard) == column("cost", "lookup", heard, "-g", "same.yaml") == ["0.0000"]
    assert column("distance", "evaluate", "same.yaml", "heard.tsv") == ["0.0000"]
    assert column("verdict", "diagnose", "same.yaml", "heard.tsv") == ["correct"]
    assert rows(fstc("score", "heard.tsv", "--reference", *given[1:]).stdout)[0]["distance"] == "0.0000"


SPEAKER_COMMANDS = [
    "evaluate g.yaml obs.tsv --lexicon words.tsv",
    "diagnose g.yaml obs.tsv --lexicon words.tsv",
    "identify obs.tsv -g g.yaml --lexicon words.tsv",
    "fit g.yaml obs.tsv --lexicon words.tsv",
    "learn obs.tsv --lexicon words.tsv",
    "grade train obs.tsv --ratings ratings.tsv --lexicon words.tsv -o model.json",
    "grade phones obs.tsv --ratings ratings.tsv --lexicon words.tsv",
    "score obs.tsv --reference words.tsv",
]
# A word, its canonical cell, and a way of saying it that is no error.
FAULTLESS = {
    "phrase": ("thick wet", "", "ˈθɪk ˈwɛt"),
    "second form": ("read", "", "ˈɹɛd"),
    "capitals": ("THICK", "", "ˈθɪk"),
    "punctuation": ("“Wet,”", "", "ˈwɛt"),
    "hyphen": ("wet-bed", "", "w ˈɛ t b ˈɛ d"),
    "cell": ("zib", "ˈzɪb", "ˈzɪb"),
    "lexicon before cell": ("wet", "ˈwɪt", "ˈwɛt"),
    "arpabet": ("wet", "", "W EH1 T"),
}


@pytest.mark.parametrize(("word", "cell", "observed"), FAULTLESS.values(), ids=FAULTLESS)
def test_every_command_judges_a_row_alike(project, fstc, rows, write, word, cell, observed):
    header = "speaker word observed canonical"
    write("obs.tsv", table(header, [*((*row, "") for row in observations()), ("s0", word, observed, cell)]))
    for line in SPEAKER_COMMANDS:
        assert "skipped" not in fstc(*line.split()).stderr
    # The speaker s0 makes no other error.
    own = {"where": {"speaker": "s0"}}
    assert fstcompile.evaluate("g.yaml", "obs.tsv", "words.tsv", **own).table()[0].perfect == 1
    assert {row.verdict for row in fstcompile.diagnose("g.yaml", "obs.tsv", "words.tsv", **own).table()} == {"correct"}
    assert fstcompile.score("obs.tsv", "words.tsv", **own) == [("s0", 0, 15)]
    assert fstcompile.learn_grammar("obs.tsv", "words.tsv", **own).training.words_before == 1
    counts = json.loads(Path("model.json").read_text())["model"]["norms"]["models"][0][0]
    assert {(a, b) for a, said in counts.items() for b in said if a != b} == {("θ", "s")}


BAD = {
    "unknown word": ("zib", "zɪb", "unknown word 'zib' in words.tsv"),
    "unknown in a phrase": ("thick zib", "θɪk zɪb", "unknown word 'zib' in words.tsv"),
    "not IPA": ("wet", "w$t", "cannot read '$'"),
    "no word": ("", "wɛt", "the row has no word"),
}


@pytest.mark.parametrize(("word", "observed", "cause"), BAD.values(), ids=BAD)
@pytest.mark.parametrize("line", SPEAKER_COMMANDS, ids=lambda line: line.split(" obs")[0])
def test_every_command_refuses_or_skips_a_bad_row_alike(project, fstc, write, line, word, observed, cause):
    clean = fstc(*line.split()).stdout
    write("obs.tsv", table("speaker word observed", [("s0", word, observed), *observations()]))
    if not (line.startswith("score") and "unknown" in cause):  # a reference need not have every word
        refused = fstc(*line.split(), code=1)
        assert refused.stderr.startswith("Error: obs.tsv:2: ") and cause in refused.stderr and not refused.stdout
    skipping = fstc(*line.split(), "--skip-bad")
    assert skipping.stdout == clean
    assert [cause in said for said in skipping.stderr.splitlines() if said.startswith("skipped obs.tsv:2: ")] == [True]


def test_a_copy_of_a_bundled_inventory_behaves_as_the_original(project, write):
    heard = [{"word": "city", "observed": "sɪɾi"}, {"word": "lemon", "observed": "lɛmɔn"}]
    shutil.copy(GRAMMARS / "inventories" / "english.yaml", "english.yaml")
    for phones in ("english", "./english.yaml", "phones.yaml"):
        grammar = write("g.yaml", f'phones: {phones}\nlexicon: cmudict\nrules: {{o: "ə<o> -> ɔ"}}')
        assert fstcompile.load(grammar).pronounce("lemon")[0].phones == "l ˈɛ m ɔ n"
        assert [row.verdict for row in fstcompile.diagnose(grammar, heard).table()] == ["correct", "accent"]


def test_a_form_that_two_pronunciations_share_is_given_once(fstc, rows, write):
    assert [row["phones"] for row in rows(fstc("apply", "english", "tomato", "-a", "rp").stdout)] == ["t ə m ˈɑː t ˌəʊ"]
    grammar = fstcompile.load(write("g.yaml", 'rules: {r: "e -> a"}'))
    lexicon = write("l.tsv", "x\te\ny\ta\nx\ta\n")
    assert grammar.pronounce("x", lexicon=lexicon) == [("a", 0)]
    assert [row["word"] for row in rows(fstc("apply", grammar.files[0], "--lexicon", lexicon).stdout)] == ["x", "y"]
    twice = fstc("apply", grammar.files[0], "x", "x", "--lexicon", lexicon)
    assert [row["word"] for row in rows(twice.stdout)] == ["x", "x"]
    assert len(fstcompile.load(write("g.yaml", 'rules: {r: "t -> ∅"}')).apply("a(t)")) == 1


@pytest.mark.parametrize(
    ("grammar", "speaker", "given", "accent"),
    [
        ("de-en", "4", "0", "0"),
        ("english", "london", "rp", "rp"),
        ("english", "london", None, "london"),
        ("english", "newcastle-speaker-1", "rp", "newcastle-speaker-1"),
    ],
)
def test_a_speakers_name_is_not_taken_for_a_groups_accent(write, grammar, speaker, given, accent):
    corpus = write("corpus.tsv", f"speaker\ttext\n{speaker}\tbed\n")
    assert [row["accent"] for row in fstcompile.transcribe(grammar, corpus, given)] == [accent]


def test_a_numbered_speaker_needs_an_accent(fstc, write):
    result = fstc("transcribe", "de-en", write("corpus.tsv", "speaker\ttext\n4\tbed\n"), code=1)
    assert "corpus.tsv:2: the speaker '4' has no accent" in result.stderr


@pytest.mark.parametrize("grammar", ["fitted.yaml", "fitted.far"])
def test_a_fitted_speaker_finds_their_accent_whatever_it_is_called(project, fstc, rows, write, grammar):
    names = ["1", "7", "O'Brien", "O-Brien", "anna"]
    write("obs.tsv", table("speaker word observed", [(names[int(s[1:])], *row) for s, *row in observations(5)]))
    fstc("fit", "g.yaml", "obs.tsv", "--by", "speaker", "-o", "fitted.yaml")
    fstc("compile", "fitted.yaml", "-o", "fitted.far")
    write("corpus.tsv", table("speaker text", [(name, "bed") for name in [*names, "2", "speaker-1"]]))
    found = [row["accent"] for row in rows(fstc("transcribe", grammar, "corpus.tsv", "-a", "0").stdout)]
    assert found == ["speaker-1", "7", "O-Brien", "speaker-O-Brien", "anna", "0", "0"]


def test_too_many_speakers_are_refused_before_fitting(project, monkeypatch):
    monkeypatch.setattr("fstcompile.assess.fitting.MAX_ACCENTS", 14)
    monkeypatch.setattr("fstcompile.assess.fitting.Estimator", None)
    with pytest.raises(fstcompile.FstcError, match="limit of 14 accents"):
        fstcompile.fit("g.yaml", "obs.tsv", by="speaker")
