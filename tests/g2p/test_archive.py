"""The FAR: pynini alone runs it as the model's own search does, and it reads back."""

import random
from pathlib import Path

import pynini
import pytest

import fstcompile
from fstcompile import FstcError
from fstcompile.g2p.archive import is_model, read_model, write_model
from fstcompile.runtime.arcs import Arcs


@pytest.fixture
def agree(tmp_path, by_pynini):
    def agree(model, words, n):
        write_model(tmp_path / "model.far", model)
        fst = pynini.Far(str(tmp_path / "model.far")).get_fst()
        assert fst.verify() and Arcs.of(fst).weight.min() >= 0
        for word, ours in zip(words, model.guess(words, n), strict=True):
            theirs = by_pynini(fst, word, n)
            assert [form.cost for form in ours] == pytest.approx([cost for _, cost in theirs], abs=1e-4), word
            # Forms that tie for the last place may differ.
            sure = {form.phones for form in ours if len(ours) < n or form.cost < ours[-1].cost}
            assert sure <= {form for form, _ in theirs}, word

    return agree


def test_pynini_agrees_on_english(english, trained, agree):
    agree(trained(english[:-30]), [word for word, _ in english[-30:] if word.isalpha()], 4)


@pytest.mark.parametrize("seed", range(12))
def test_pynini_agrees_on_random_lexicons(trained, agree, seed):
    chance = random.Random(seed)
    letters = chance.choice(["ab", "abc'[", "aáeện ", "가난곰a"])
    phones = chance.choice([["x"], ["p", "ˈa", "a", "+"], ["K", "AA1", "AA0", "IY1"]])

    def word():
        return "".join(chance.choices(letters, k=chance.randint(1, 5))).strip() or "a"

    entries = [(word(), " ".join(chance.choices(phones, k=chance.randint(1, 6)))) for _ in range(3**seed % 50)]
    known = "".join(word for word, _ in entries)
    words = [" ".join(new.split()) for new in (word() for _ in range(20)) if set(new) <= set(known)]
    agree(trained(entries), [*words, entries[0][0]], 5)


def test_characters_that_training_saw_only_in_parts_are_input_symbols(trained, agree):
    agree(trained([("가", "k a"), ("놈", "n o m"), ("té", "t e"), ("a", "a")]), ["감", "노", "tá"], 2)


def test_a_model_reads_back_and_the_same_lexicon_gives_the_same_bytes(made_up, trained, tmp_path):
    first, second = tmp_path / "first.far", tmp_path / "second.far"
    write_model(first, model := trained(made_up))
    write_model(second, trained(made_up))
    assert first.read_bytes() == second.read_bytes()
    assert read_model(first).guess(["cexa", "shoce"], 5) == model.guess(["cexa", "shoce"], 5)
    write_model(second, read_model(first))
    assert first.read_bytes() == second.read_bytes()
    assert [key for key, _ in pynini.Far(str(first))] == ["default"]


def test_a_far_of_format_1_still_gives_its_results():
    """It was trained on `casa k ˈa s a` and `cena s ˈe n a`. Never make it again with newer code."""
    assert read_model(Path(__file__).with_name("format-1.far")).guess(["cana"], 2) == [
        [("k ˈa n a", 4.734375), ("s ˈa n a", 9.95166015625)]
    ]


def test_other_and_damaged_files_are_refused(trained, write, tmp_path):
    write_model(path := tmp_path / "model.far", trained([("ab", "a b")]))
    data = path.read_bytes()
    grammar = Path(fstcompile.__file__).parent.parent / "tests/released/own.far"
    assert is_model(path) and not any(map(is_model, [grammar, tmp_path, "de-en", "-", write("empty", "")]))
    with pytest.raises(FstcError, match="not a FAR that `fstc g2p` wrote"):
        read_model(grammar)
    with pytest.raises(FstcError, match="has format 9"):
        read_model(write("newer.far", data.replace(b'g2p": 1', b'g2p": 9')))
    for at in range(0, len(data), 37):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]):
            with pytest.raises(FstcError, match=r"damaged.far: .*(cut short|has format)"):
                read_model(write("damaged.far", damaged))
