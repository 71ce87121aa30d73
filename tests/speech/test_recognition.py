import itertools
import random

import pytest

import fstcompile
from fstcompile.speech.language import arpa_model
from fstcompile.speech.scoring import paired_test, word_errors

RIGHT = "open\tˈoʊ p ə n\nseven\ts ˈɛ v ə n\nmachine\tm ə ʃ ˈi n\n"
SWAPPED = "open\tˈoʊ p ə n\nmachine\ts ˈɛ v ə n\nseven\tm ə ʃ ˈi n\n"


@pytest.fixture
def words(say, listing):
    return listing(*((speaker, say(word), word) for speaker in ("ann", "bo") for word in ("open", "seven", "machine")))


def test_lexicons_are_compared_by_group(fstc, rows, words, write, tmp_path):
    lexicons = ["--lexicon", write("right.tsv", RIGHT), "--lexicon", write("swapped.tsv", SWAPPED)]
    result = fstc("recognise", words, *lexicons, "--isolated", "--by", "speaker", "--transcripts", tmp_path / "t.tsv")
    table = [(r["speaker"], r["substitutions"], r["accuracy"], r["gain"], r["p"]) for r in rows(result.stdout)]
    assert table[:2] == [("ann", "0", "1.0000", "", ""), ("ann", "2", "0.3333", "-0.6667", "0.5000")]
    assert table[-1] == ("all", "4", "0.3333", "-0.6667", "0.1250")
    heard = [row["heard"] for row in rows((tmp_path / "t.tsv").read_text())]
    assert heard[:6] == ["open", "open", "seven", "machine", "machine", "seven"]


def test_each_speaker_can_have_a_lexicon(words, write, tmp_path):
    write("ann.tsv", RIGHT)
    write("bo.tsv", SWAPPED)
    table = fstcompile.recognise(words, tmp_path / "{speaker}.tsv", isolated=True).table("speaker")
    assert [(row.group, row.substitutions) for row in table] == [("ann", 0), ("bo", 2), ("all", 2)]


def test_a_speakers_own_texts_are_kept_out_of_the_language_model(say, listing, write):
    lexicon = write("l.tsv", RIGHT + "masheen\tm ə ʃ ˈi n\n")
    table = listing(("ann", say("open machine"), "open machine"), ("bo", say("open machine"), "open masheen"))
    heard = [decoded.heard[0][-1] for decoded in fstcompile.recognise(table, lexicon).decoded]
    assert heard == ["masheen", "machine"]
    given = fstcompile.recognise(table, lexicon, sentences=["Open, machine!"])
    assert [decoded.heard[0][-1] for decoded in given.decoded] == ["machine", "machine"]


def test_a_language_model_can_be_given(fstc, rows, words, write):
    arguments = ["recognise", words, "--lexicon", write("l.tsv", RIGHT), "--language-model"]
    model = write("m.arpa", arpa_model([["open"], ["seven"], ["machine"]], []))
    assert rows(fstc(*arguments, model).stdout)[0]["accuracy"] == "1.0000"
    assert "m.arpa: not a language model" in fstc(*arguments, write("m.arpa", "open seven"), code=1).stderr


def test_unreadable_recordings_and_missing_words_are_named(fstc, rows, say, listing, write):
    table = listing(("ann", say("open"), "open"), ("ann", "absent.wav", "open"), ("ann", say("we"), "we"))
    result = fstc("recognise", table, "--lexicon", write("l.tsv", RIGHT), "--isolated")
    assert "recordings.tsv:3: absent.wav: cannot read" in result.stderr
    assert "lacks 1 of the texts' words, which count as errors: we" in result.stderr
    assert [(row["recordings"], row["accuracy"]) for row in rows(result.stdout)] == [("2", "0.5000")]


@pytest.mark.parametrize(
    ("said", "heard", "errors"),
    [("abc", "abc", (0, 0, 0)), ("abc", "axc", (1, 0, 0)), ("abc", "", (0, 3, 0)), ("ab", "bxy", (0, 1, 2))],
)
def test_word_errors(said, heard, errors):
    assert word_errors(said, heard) == errors


@pytest.mark.parametrize("seed", range(10))
def test_the_paired_test_counts_every_choice_of_signs(seed):
    differences = random.Random(seed).choices(range(-3, 6), k=8)
    sums = [sum(signed) for signed in itertools.product(*((d, -d) for d in differences))]
    assert paired_test(differences) == pytest.approx(sum(abs(s) >= abs(sum(differences)) for s in sums) / len(sums))


@pytest.mark.parametrize("count", [0, 1, 30])
def test_the_language_model_sums_to_one_after_any_history(count):
    chance = random.Random(count)
    sentences = [chance.choices("abcd", k=chance.randint(1, 4)) for _ in range(count)]
    grams, order = {}, 0
    for fields in map(str.split, arpa_model(sentences, "abcde").splitlines()):
        if fields and fields[0].endswith("-grams:"):
            order = int(fields[0][1])
        elif order and len(fields) > 1:
            grams[tuple(fields[1 : order + 1])] = [10 ** float(n) for n in (fields[0], *fields[order + 1 :], 0)]

    def probability(gram):
        return grams[gram][0] if gram in grams else grams.get(gram[:-1], (0, 1))[1] * probability(gram[1:])

    for history in [("<s>",), *itertools.product(["<s>", *"abe"], "abe")]:
        assert sum(probability((*history, word)) for word in [*"abcde", "</s>"]) == pytest.approx(1, abs=1e-3)


def test_with_no_language_model_words_come_in_any_order(say, listing, write):
    table = listing(("ann", say("machine seven open"), "open seven machine"))
    (decoded,) = fstcompile.recognise(table, write("l.tsv", RIGHT), no_language_model=True).decoded
    assert decoded.heard == [["machine", "seven", "open"]]
