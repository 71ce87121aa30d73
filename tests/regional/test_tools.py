import json

import pytest

import fstcompile


def test_the_tree_shows_each_accents_own_settings(fstc, small):
    assert fstc("tree", small).stdout.splitlines() == [
        "country",
        "│ bath: flat",
        "│ no-boundaries: on",
        "├── south",
        "│     bath: broad",
        "│     r-dropping: on",
        "└── town",
        "    │ h-dropping: on",
        "    └── ann",
        "          h-dropping: off",
    ]


def test_a_chosen_accent_has_all_its_settings_with_their_origins(fstc, rows, small):
    found = rows(fstc("tree", small, "-a", "ann", "--table").stdout)
    assert [(row["rule"], row["setting"], row["origin"]) for row in found] == [
        ("bath", "flat", "country"),
        ("h-dropping", "off", "ann"),
        ("no-boundaries", "on", "country"),
    ]


def test_one_rule_through_the_tree(fstc, small):
    settings = fstcompile.accent_tree(small, rules=["h-dropping"]).settings
    assert [(s.setting, s.origin) for s in settings] == [("off", ""), ("off", ""), ("on", "town"), ("off", "ann")]
    assert "did you mean 'h-dropping'" in fstc("tree", small, "--rule", "h-droping", code=1).stderr


def test_rules_that_differ(small):
    found = fstcompile.differing_rules(small, "south", "ann")
    assert [row[:5] for row in found] == [
        ("bath", "broad", "flat", "south", "country"),
        ("r-dropping", "on", "off", "south", ""),
    ]


def test_words_that_differ_by_rule_or_exception(fstc, small):
    lines = fstc("diff", small, "south", "ann", "--all-words").stdout.splitlines()
    assert lines[1:] == ["path\tp ˈɑ θ\tp ˈa θ", "car\tk ˈɑ\tk ˈɑ ɹ", "tip\tt ˈa p\tt ˈi p", "tips\tt ˈa p s\tt ˈi p s"]
    assert fstc("diff", small, "south", "ann", "nope", code=1).stdout == ""


def test_an_exception_reaches_an_inflection_in_a_phrase(small):
    assert fstcompile.load(small).pronounce("Tips tipis", "south")[0].phones == "t ˈa p s # t ˈi p i s"


def test_a_merged_lexicon_joins_duplicates(small):
    merged = fstcompile.accent_lexicon(small, ["ann", "town", "south"])
    assert list(merged)[:4] == [
        ("path", "p ˈa θ", "ann,town"),
        ("path", "p ˈɑ θ", "south"),
        ("hat", "h ˈa t", "ann,south"),
        ("hat", "ˈa t", "ann,town,south"),
    ]
    assert len(merged) + merged.joined == 9 * 3


def test_merging_in_pieces_gives_the_same(small, monkeypatch):
    whole = list(fstcompile.accent_lexicon(small))
    monkeypatch.setattr("fstcompile.engine.expansion.BATCH_SIZE", 1)
    assert list(fstcompile.accent_lexicon(small)) == whole


@pytest.mark.parametrize("options", [[], ["--plain"]])
def test_a_written_lexicon_reads_back(fstc, small, tmp_path, options):
    fstc("lexicon", small, "-a", "town", "-o", tmp_path / "town.tsv", *options)
    assert fstcompile.load_lexicon(tmp_path / "town.tsv")["hat"] == ["ˈa t"]


def test_the_coded_lexicon_keeps_its_keysymbols(fstc, small):
    assert json.loads(fstc("lexicon", small, "path", "--coded", "--json").stdout) == [
        {"word": "path", "phones": "p ˈBATH θ"}
    ]


def test_missing_words_are_filled_through_a_mapping_and_counted(fstc, small, write):
    fill = write("other.tsv", "bath\tb ˈæ θ\npath\tp ˈæ t\nsat\ts ˈæ t\n")
    mapping = write("map.yaml", 'rules: {a: ["æ -> ɑ / _ θ", "æ -> a"]}')
    result = fstc("lexicon", small, "path", "bath", "zzz", "-a", "ann", "--plain", "--fill", fill, "--mapping", mapping)
    assert result.stdout == "path\tp ˈa θ\nbath\tb ˈɑ θ\n"
    assert "missing zzz" in result.stderr and "words filled: 1, missing: 1" in result.stderr
    assert fstcompile.fill_lexicon(small, fill, mapping).filled == ["bath", "sat"]
    assert "other.tsv:1: bath: the phone 'ˈæ'" in fstc("lexicon", small, "--fill", fill, code=1).stderr


def test_a_corpus_in_its_speakers_accents(fstc, rows, small, write):
    corpus = write("corpus.tsv", "speaker\ttext\nbo\tCar it\nbo\tcar, it.\nann\that\ncy\that\ncy\t...\n")
    speakers = write("speakers.csv", "speaker,accent\nbo,south\n")
    found = rows(fstc("transcribe", small, corpus, "--speakers", speakers, "-a", "town").stdout)
    assert [(row["accent"], row["phones"]) for row in found] == [
        ("south", "k ˈɑ ɹ # ˈi t"),
        ("south", "k ˈɑ # ˈi t"),
        ("ann", "h ˈa t"),
        ("town", "ˈa t"),
        ("town", ""),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("speaker\ttext\nann\that\nbo\that\n", "corpus.tsv:3: the speaker 'bo' has no accent"),
        ("accent\ttext\nsuoth\that\n", "corpus.tsv:2: unknown accent 'suoth'"),
        ("accent\ttext\nann\that\nann\tit hap\n", "corpus.tsv:3: unknown word 'hap'"),
    ],
)
def test_mistakes_in_a_corpus(fstc, small, write, text, message):
    result = fstc("transcribe", small, write("corpus.tsv", text), "--no-guess", code=1)
    assert message in result.stderr and not result.stdout


def test_a_corpus_is_filled_or_skipped(small, write):
    corpus = write("corpus.tsv", "text\nhat sat.\nhat zzz\n")
    done = fstcompile.transcribe(small, corpus, "town", fill=write("more.tsv", "sat\ts ˈa t\n"), skip_bad=True)
    assert ([row["phones"] for row in done], done.filled) == (["ˈa t # s ˈa t"], ["sat"])
    assert [(error.place.line, error.cause[:18]) for error in done.skipped] == [(3, "unknown word 'zzz'")]
