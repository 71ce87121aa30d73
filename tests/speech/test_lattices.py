"""The search of a neural model, on made-up probabilities, which needs no network."""

import itertools
import random

import numpy as np
import pytest

import fstcompile
from fstcompile.errors import Place
from fstcompile.observed.recordings import Recording
from fstcompile.phonesets.phone_sets import load_phone_set
from fstcompile.speech.alignment import load_candidates
from fstcompile.speech.model import Script
from fstcompile.speech.neural.aligner import align_sound
from fstcompile.speech.neural.goodness import FLOOR, rivals
from fstcompile.speech.neural.lattices import ACCENT_COST, Lattices
from fstcompile.speech.neural.listening import Sound
from fstcompile.speech.neural.networks import WINDOW, in_windows
from fstcompile.speech.neural.paths import best_path
from fstcompile.speech.neural.units import Units

LEXICON = """we\tw ˈi
think\tθ ˈɪ ŋ k
the\tð ə
the\tð ˈi
ship\tʃ ˈɪ p
saw\ts ˈɔ
it\tˈɪ t
go\tɡ ˈoʊ
pizza\tp ˈi ts ə
"""
GRAMMAR = """
phones: english
open: true
rules:
  th-as-s: "θ -> s"
  tense-i: "ɪ -> i"
  linking-r: "∅ -> ɹ / ɔ _ # V"
  plain-o: "oʊ -> o"
  soft-g: "ɡ -> k"
  run-on: "# -> ∅ / k _"
accents:
  mild: {rules: {th-as-s: 0.3, tense-i: 0.02, linking-r: 0.6, run-on: 0.5}}
  heavy: {rules: {plain-o: on, soft-g: 0.5}}
"""


@pytest.fixture(scope="module")
def units():
    return Units(load_phone_set("pocketsphinx"))


@pytest.fixture
def lattices(write, units):
    return Lattices(load_candidates(write("g.yaml", GRAMMAR), write("l.tsv", LEXICON), ()), units)


def script(text):
    return Script(Recording("ann", "a.wav", text, {"audio": "a.wav"}, Place("r.tsv")), text.split())


def logs_of(said, units, margin=12.0):
    """Each unit has one frame and then two blanks. `_` is a pause, and `A/B` is a little more like A than B."""
    rows = []
    for names in ["_", *said.split(), "_"]:
        row = np.zeros((10 if names == "_" else 3, len(units)))
        row[:, 0] = margin
        for at, name in enumerate(names.split("/") * (names != "_")):
            row[0, [0, units.names.index(name)]] = 0, margin - 3 * at
        rows.append(row)
    logs = np.concatenate(rows)
    return (logs - np.logaddexp.reduce(logs, axis=1, keepdims=True)).astype(np.float32)


@pytest.fixture
def align(lattices, units):
    def align(text, said):
        logs = logs_of(said, units)
        sound = Sound(logs, logs[:, :0], np.zeros(2 * len(logs), bool), len(logs) / 50)
        return align_sound(script(text), sound, lattices, {})

    return align


@pytest.mark.parametrize(
    ("text", "said", "heard"),
    [
        ("we think", "W IY TH IH NG K", "w ˈi|θ ˈɪ ŋ k"),
        ("the ship", "DH IY SH IH P", "ð ˈi|ʃ ˈɪ p"),
        ("we think it", "W IY S/TH IH NG K IH T", "w ˈi|s ˈɪ ŋ k|ˈɪ t"),  # a likely rule needs little evidence
        ("the ship", "DH AH SH IY/IH P", "ð ə|ʃ ˈɪ p"),  # an unlikely one needs more
        ("the ship", "DH AH SH IY P", "ð ə|ʃ ˈi p"),
        ("the ship", "DH AH F/SH IH P", "ð ə|ʃ ˈɪ p"),  # and so does what no rule gives
        ("the ship", "DH AH F AH P", "ð ə|f ˈʌ p"),
        ("the ship", "DH AH SH IH", "ð ə|ʃ ˈɪ"),
        ("we think", "W IY S IH NG K S", "w ˈi|s ˈɪ ŋ k s"),
        ("we saw it", "W IY S AO R IH T", "w ˈi|s ˈɔ ɹ|ˈɪ t"),
        ("we go", "W IY K OW", "w ˈi|k ˈoʊ"),  # the model cannot hear o for oʊ, so it is not reported
        ("we saw the ship", "W IY S AO SH IH P", "w ˈi|s ˈɔ||ʃ ˈɪ p"),
        ("we saw it", "W IY _ AH M _ S AO IH T", "w ˈi|s ˈɔ|ˈɪ t"),
        ("the pizza", "DH AH P IY T S AH", "ð ə|p ˈi ts ə"),
    ],
)
def test_what_is_heard(align, text, said, heard):
    words = align(text, said).aligned.words
    assert "|".join(" ".join(word.phones) for word in words) == heard
    for word in words:
        assert (len(word.scores), len(word.bounds)) == (len(word.canonical), max(len(word.phones), 1) + 1)
        assert np.diff(word.bounds).min() > 0
    assert all(one.bounds[-1] <= other.bounds[0] for one, other in itertools.pairwise(words))


def test_only_the_wrong_phone_scores_low(align):
    we, think = align("we think", "W IY S IH NG K").aligned.words
    assert [*we.scores, *think.scores] == pytest.approx([1, 1, 0, 1, 1, 1], abs=0.01)
    assert think.score < 0.1 < 0.9 < we.score


def test_another_text_does_not_fit(align):
    assert align("we think the ship", "W IY S IY NG K Z AH SH IH P").fits
    assert not align("we think the ship", "M AA N D EY F OY L Z ER CH").fits
    with pytest.raises(fstcompile.FstcError, match="do not hold the whole text"):
        align("we think the ship " * 3, "W")


def test_a_long_text_is_heard_as_its_parts_are_even_with_some_left_out(align):
    said = ["W IY S IH NG K _", "W IY TH IH NG K", "W IY TH IH NG F"] * 10
    words = align("we think " * 15 + "the ship saw it go " + "we think " * 15, " ".join(said)).aligned.words
    assert [word.phones for word in words[30:35]] == [()] * 5
    assert ["".join(word.phones) for word in words if word.word == "think"] == ["sˈɪŋk", "θˈɪŋk", "θˈɪŋf"] * 10


@pytest.mark.parametrize("seed", range(4))
def test_the_lattice_has_each_variant_of_a_phrase_at_no_more_than_its_cost(lattices, units, seed):
    words = random.Random(seed).choices(["think", "saw", "it", "ship"], k=4)
    lattice = lattices.lattice(lattices.slots(script(" ".join(words))), accented=True)
    for phones, cost in lattices.grammar.pronounce(" ".join(words), "mild", 12, lexicon=lattices.lexicon):
        form = phones.replace("#", "").split()
        logs = logs_of(" ".join(units.names[unit] for unit in lattices.hearing.of(form)), units, 40)
        path = best_path(lattice, lattices.hearing, logs, None)
        assert [token.phone for word in path.tokens for token in word] == form
        assert -path.score <= cost + ACCENT_COST * len(words) + 1e-3


@pytest.mark.parametrize("seed", range(4))
def test_a_phones_rivals_sum_over_every_alignment(seed):
    chance = np.random.default_rng(seed)
    logs, word = np.log(chance.dirichlet(np.ones(3), 4)), chance.integers(1, 3, 1 + seed % 3).tolist()
    frames = np.exp([[0, FLOOR, FLOOR], *logs, [0, FLOOR, FLOOR]])

    def probability(form, at=0, last=None):
        if at == len(frames):
            return float(not form)
        ways = [(form, 0), *[(form, last)] * bool(last), *([(form[1:], form[0])] if form else [])]
        return sum(frames[at, unit] * probability(rest, at + 1, unit) for rest, unit in ways)

    for place, found in enumerate(rivals(logs, word)):
        wanted = np.array([probability(word[:place] + own + word[place + 1 :]) for own in ([], [1], [2])])
        assert np.exp(found) == pytest.approx(wanted / wanted.sum())


@pytest.mark.parametrize("length", [1600, WINDOW, WINDOW + 1, 7 * WINDOW + 12345])
def test_windows_are_bounded_and_leave_no_seams(length):
    def run(samples):
        assert len(samples) <= WINDOW
        return samples[: len(samples) - 399 : 320]

    times = in_windows(run, np.arange(length))
    assert np.abs(times - np.linspace(0, length - 400, len(times))).max() < 3 * 320
