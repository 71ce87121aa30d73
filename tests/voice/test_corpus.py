import math
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import fstcompile
from fstcompile import FstcError
from fstcompile.phones.inventory import IPA
from fstcompile.voice.script import Script

CORPUS = "speaker\taccent\ttext\taudio\nann\theavy\tVery thick, red.\told.wav\nbob\tplain\tcart\t\n"


def test_the_tables_say_what_each_recording_holds(grammar, voice, write, fstc, rows, tmp_path):
    fstc("speak", grammar, "--corpus", write("corpus.tsv", CORPUS), "--voice", voice, "-o", tmp_path / "out")
    first, second = fstcompile.read_recordings(tmp_path / "out/recordings.tsv")
    assert (first.speaker, first.text, first.cell("audio_corpus")) == ("ann", "Very thick, red.", "old.wav")
    assert first.cell("phones") == "v ˈɛ ɾ i # θ ˈɪ k # ʁ ˈɛ d" and second.cell("voiced") == "k ˈɑː ɹ t"
    assert first.path.read_bytes().startswith(b"RIFF") and second.path.is_file()
    words = rows((tmp_path / "out/words.tsv").read_text(encoding="utf-8"))
    assert [(row["speaker"], row["word"], row["observed"]) for row in words[2:]] == [
        ("ann", "red", "ʁ ˈɛ d"),
        ("bob", "cart", "k ˈɑ ɹ t"),
    ]
    assert len(fstcompile.read_observations(tmp_path / "out/words.tsv")) == 4


def test_a_row_may_name_its_voice(grammar, voice, make_voice, write, tmp_path):
    corpus = write("corpus.tsv", f"text\tvoice\ncart\t{make_voice('us', code='en_US')}\ncart\t\n")
    done = fstcompile.speak_corpus(grammar, corpus, tmp_path / "out", "plain", voice)
    said = [(r.cell("voice"), r.cell("voiced")) for r in fstcompile.read_recordings(done.table)]
    assert said == [("us", "k ˈɑː t"), ("voice", "k ˈɑː ɹ t")]


def test_each_row_draws_for_itself_and_the_same_again(grammar, voice, write, tmp_path):
    def said(first, seed):
        corpus = write("corpus.tsv", f"text\n{first}\n" + "thick thick thick\n" * 8)
        done = fstcompile.speak_corpus(grammar, corpus, tmp_path / "out", "heavy", voice, seed=seed)
        return [(r.cell("phones"), r.path.read_bytes()) for r in fstcompile.read_recordings(done.table)[1:]]

    assert said("thick", 1) == said("red thick city thick", 1) != said("thick", 2)
    assert len({phones for phones, _ in said("thick", 1)}) > 1


def test_variants_are_drawn_by_the_costs_that_apply_gives(write):
    write("words.tsv", "at\tˈæ t\ntea\tt ˈi\n")
    rules = """{lose: {rewrite: "t -> ∅ / _ # t", probability: 0.3}, voice: {rewrite: "t -> d", probability: 0.2},
      again: {rewrite: "t -> d / _ V", probability: 0.4}, never: {forbid: "d # t"}}"""
    grammar = fstcompile.load(write("g.yaml", f"phones: english\nlexicon: ./words.tsv\nrules: {rules}"))
    weights = {variant.phones: math.exp(-variant.cost) for variant in grammar.pronounce("at tea", n=50)}
    script, chance, count = Script(grammar, ["at tea"], "default", IPA), np.random.default_rng(0), 400
    drawn = Counter(" # ".join(cue.phones for cue in script.cues("at tea", chance)) for _ in range(count))
    assert drawn.keys() == weights.keys() and len(weights) == 5
    for phones, weight in weights.items():
        expected = count * weight / sum(weights.values())
        assert abs(drawn[phones] - expected) < 3 * math.sqrt(expected)


def test_a_bad_row_stops_all_or_is_skipped(grammar, voice, given, write, tmp_path):
    corpus = write("corpus.tsv", "text\nred\nred 🙂\n")
    with pytest.raises(FstcError, match=r"corpus.tsv:3: cannot read"):
        fstcompile.speak_corpus(grammar, corpus, tmp_path / "out", "plain", voice)
    assert given == [] and not (tmp_path / "out").exists()
    done = fstcompile.speak_corpus(grammar, corpus, tmp_path / "out", "plain", voice, skip_bad=True)
    assert (done.recordings, [error.place.line for error in done.skipped]) == (1, [3])


def test_a_failure_on_the_way_leaves_nothing(grammar, voice, given, write, tmp_path):
    corpus = write("corpus.tsv", f"text\nred\n[long](/{'t ə ' * 200}/)\n")
    with pytest.raises(FstcError, match=r"corpus.tsv:3: .*limit of 200"):
        fstcompile.speak_corpus(grammar, corpus, tmp_path / "out", "plain", voice)
    assert len(given) == 1 and not (tmp_path / "out").exists()


def test_the_corpus_is_not_replaced_by_its_table(grammar, voice, given, write, tmp_path):
    corpus = write("out/recordings.tsv", CORPUS)
    with pytest.raises(FstcError, match="is an input"):
        fstcompile.speak_corpus(grammar, corpus, tmp_path / "out", voice=voice)
    assert given == [] and Path(corpus).read_text(encoding="utf-8") == CORPUS
