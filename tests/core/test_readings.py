"""Other spellings and allophones of a grammar's phones."""

import pickle
import random
from pathlib import Path

import pytest

import fstcompile
from fstcompile import FstcError, Inventory, load_inventory
from fstcompile.compiler.compiled import Compiled
from fstcompile.io.files import bundled
from fstcompile.phones.chart import LETTERS, MARKS
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import INVENTORIES

INLINE = "p t k b d h s m n l j w i ɪ u ʊ ɛ æ ɔ ə aɪ aʊ ɔɪ eɪ"


def grammar_of(phones):
    return Compiled.of_text(f'phones: {phones}\nrules: {{same: "p -> p"}}')


def read(phones, *typed):
    grammar = grammar_of(phones)
    return grammar.rewrite(Forms.pack([grammar.inventory.split(text) for text in typed])).texts()


@pytest.mark.parametrize("phones", ["english", INLINE])
@pytest.mark.parametrize(
    ("typed", "own"),
    [
        *((house, "h ˈaʊ s") for house in ("ˈhaʊ̯s", "ˈha͡ʊs", "ˈhaws", "h ˈaw s", "h ˈa ʊ̯ s", "h ˈa ʊ s", "ˈhau̯s")),
        ("ˈbɔj", "b ˈɔɪ"),
        ("b ˈɔ ɪ̯", "b ˈɔɪ"),
        ("ˈlɔjə", "l ˈɔ j ə"),
        ("bɔjˈæ", "b ɔ j ˈæ"),
        ("s ˈɔ ɪ n", "s ˈɔ ɪ n"),
        ("ˈlejə", "l ˈeɪ ə"),
        ("m ˈɪ ɫ k", "m ˈɪ l k"),
        ("mɪlˠk", "m ɪ l k"),
        ("ˈtʰiːt̚", "t ˈi t"),
        ("ˈkʰæ̃tˀ", "k ˈæ t"),
        ("ˈmãɪ̯̃n", "m ˈaɪ n"),
        ("ˈbætn̩", "b ˈæ t ə n"),
        ("ˈbætɫ̩", "b ˈæ t ə l"),
        ("ˈbætə͡l", "b ˈæ t ə l"),
        ("ˈi̯ɛs", "j ˈɛ s"),
    ],
)
def test_a_spelling_or_an_allophone_is_read_as_the_phone(phones, typed, own):
    assert read(phones, typed) == [own]


@pytest.mark.parametrize(
    ("phones", "typed", "own"),
    [
        ("english", "ˈrəʊd", "ɹ ˈoʊ d"),
        ("english", "ðəwˈeɪ", "ð ə w ˈeɪ"),
        ("english", "ˈbɛtɹ̩", "b ˈɛ t ɚ"),
        ("german", "ˈrɔɪ̯χn̩", "ʁ ˈɔʏ x ə n"),
        ("german", "ˈtsajt", "ts ˈaɪ t"),
        ("german", "ʀ o ˈiː ɐ̯", "ʁ oː ˈiː ʁ"),
        ("french", "pɑːʀ", "p a ʁ"),
        ("italian", "ˈpit͡sːa", "p ˈi t ts a"),
        ("p aj aw a", "p aɪ p aʊ̯", "p aj p aw"),
        ("p ɫ l a", "p a lˠ", "p a ɫ"),
        ("p t̪ a", "t a", "t̪ a"),
    ],
)
def test_the_inventory_decides(phones, typed, own):
    assert read(phones, typed) == [own]


@pytest.mark.parametrize(
    ("phones", "foreign", "hint"),
    [
        *(("english", *pair.split()) for pair in ("x k", "ʁ ɹ", "y i", "ɬ l", "pʼ p", "ɾ ɹ", "ʔ t", "a æ", "ts tʃ")),
        *(("english", *pair.split()) for pair in ("æʊ̯ aʊ", "kʷ k", "nː n", "bʱ b", "ⁿd d")),
        ("french", "ĩ", "i"),
        ("german", "ɔː", "ɔ"),
        ("german", "aˑ", "a"),
        ("p pʰ t a", "tʰ", "t"),
        ("p ai aɪ", "aj", "aɪ"),
        ("p ɑ̃", "ɑ", "ɑ̃"),
    ],
)
def test_a_foreign_or_doubtful_phone_is_an_error(phones, foreign, hint):
    with pytest.raises(FstcError, match=f"is not in the inventory; the nearest that is: '{hint}'"):
        read(phones, f"p {foreign} p")


def test_halves_in_different_forms_are_not_joined():
    _, forms, refused = grammar_of("english").admit(Forms.pack([["p", "a"], [], ["ɪ", "a", "ɪ"], ["a", "#", "ɪ"]]))
    assert forms.texts() == ["p a", "", "ɪ aɪ", "a # ɪ"]
    assert list(refused) == [0, 3]


def test_each_reading_is_reported_once(fstc, write):
    lexicon = write("words.tsv", "milk\tm ˈɪ ɫ k\nowl\tˈa ʊ̯ ɫ\nout\tˌa ʊ̯ t\n")
    stderr = fstc("apply", "de-en", "--lexicon", lexicon).stderr
    assert (stderr.count("ɫ as l"), stderr.count("a ʊ̯ as aʊ")) == (1, 1)


def test_a_far_of_format_1_reads_spellings():
    grammar = fstcompile.load(Path(__file__).parent.parent / "released" / "format-1.far")
    phone = next(phone for phone in grammar.inventory.phones if len(phone) == 1)
    assert pickle.loads(pickle.dumps(grammar)).admit(Forms.pack([[phone + "\u031f"]]))[1].texts() == [phone]


def test_an_allophone_must_be_read_as_listed_phones():
    for own, message in (("x", "not in the inventory"), ("", "at least one phone")):
        with pytest.raises(FstcError, match=message):
            Inventory("p l a", allophones={"ɫ": own})


@pytest.mark.parametrize("name", bundled(INVENTORIES))
def test_a_reading_is_listed_and_keeps_the_stress(name):
    rng, inventory = random.Random(4), load_inventory(name)
    bases = [*LETTERS, *inventory.phones * 5, *inventory.allophones, "⁵", "i/j", "sil"]
    readings = 0
    for _ in range(1000):
        text = rng.choice(["", "ˈ"]) + rng.choice(bases) + "".join(rng.choices(list(MARKS), k=rng.randint(0, 1)))
        if own := inventory.reading(text):
            readings += 1
            assert text not in inventory
            assert all(phone in inventory for phone in own)
            assert "".join(own).count("ˈ") == text.count("ˈ")
    assert readings > 10
