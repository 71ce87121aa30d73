import itertools
import random

import pytest

from fstcompile import FstcError, load_inventory
from fstcompile.phones.alphabets import FROM_ARPABET, write_form
from fstcompile.phones.chart import LETTERS, MARKS
from fstcompile.phones.forms import FormReader
from fstcompile.phones.inventory import IPA
from fstcompile.phones.phone import TIE, parse_phone
from fstcompile.phones.transcription import alternatives


@pytest.mark.parametrize(
    ("typed", "phones"),
    [
        ("gu:d", "ɡ uː d"),
        ("әtӕtı", "ə t æ t ɪ"),
        ("e\u0303", "\u1ebd"),
        ("d͡ʒo", "dʒ o"),
        ("d͜ʒo", "dʒ o"),
        ("ʤo", "dʒ o"),
        ("dʒ o", "dʒ o"),
        ("d ʒ o", "d ʒ o"),
        ("pʰa", "pʰ a"),
        ("hə˞t", "h ɚ t"),
        ("aᵐba", "a ᵐb a"),
        ("ni˧˥", "n i ³⁵"),
        ("pʰl̥æ̃ːt˺", "pʰ l̥ æ̃ː t̚"),
        ("/kæt/", "k æ t"),
        ("[kæt]", "k æ t"),
        ("ˈkæ.tə", "k ˈæ . t ə"),
        ("k æ1 t ə0", "k ˈæ t ə"),
        ("ðə ˈkæt", "ð ə # k ˈæ t"),
        ("k a ː t", "k aː t"),
        ("K AE1 T AH0", "k ˈæ t ə"),
        ("", ""),
    ],
)
def test_ipa_is_read_as_people_type_it(typed, phones):
    assert IPA.split(typed) == tuple(phones.split())


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("to?o", r"U\+003F QUESTION MARK\) at character 3 .* did you mean 'ʔ'"),
        ("\u0361ts", "tie bar must stand between two letters"),
        ("ʰ", "must follow a letter"),
        ("k1", "must follow a vowel"),
        ("a " * 6000, "longer than the limit"),
    ],
)
def test_what_cannot_be_read_is_named(typed, message):
    with pytest.raises(FstcError, match=message):
        IPA.split(typed)


def test_an_inventory_decides_what_is_one_phone():
    assert load_inventory("english").split("ˈtʃeɪndʒɪts") == ("tʃ", "ˈeɪ", "n", "dʒ", "ɪ", "t", "s")


def test_brackets_give_two_forms():
    assert alternatives("sɛn(t)s") == ["sɛnts", "sɛns"]


def test_different_phones_never_share_features():
    rng = random.Random(1)
    marks = [mark for mark in MARKS if MARKS[mark].character != TIE]
    texts = [letter + mark for letter in LETTERS for mark in ["", *marks]]
    texts += [rng.choice(list(LETTERS)) + "".join(rng.choices(marks, k=3)) for _ in range(2000)]
    texts += [f"{a}{TIE}{b}" for a, b in itertools.product("ptkdszʃaiuə", repeat=2)] + ["ˈa", "ˌa", "⁵¹", "¹⁵", "ⁿd"]
    phones = {phone.symbol: phone.features for phone in map(parse_phone, texts)}
    assert len(set(phones.values())) == len(phones) > 8000
    assert all(parse_phone(symbol).symbol == symbol for symbol in phones)


def test_arpabet_comes_back_as_it_was():
    tokens = [token for token in FROM_ARPABET if token[-1].isdigit() and not token.startswith("AX")] + ["CH", "NG"]
    assert write_form(IPA.split(" ".join(tokens).lower(), "arpabet"), "arpabet").split() == tokens


def test_xsampa_comes_back_as_it_was():
    assert IPA.split('"tS_hi:r\\1', "xsampa") == ("tʃʰ", "ˈiː", "ɹ", "ɨ")
    phones = tuple(parse_phone(text).symbol for text in [*"ptʈɓθʂʁɬɥʎæøɤɚ", "ˈãː", "n̩", "ŋ̊", "dʒ", "k͡x", "aɪ"])
    assert IPA.split(write_form(phones, "xsampa"), "xsampa") == phones


def test_the_batch_reader_agrees_with_reading_one_by_one():
    rng = random.Random(2)
    tokens = ["p", "t", "a", "i", "tʃ", "ˈa", "AH0", "ã", "ts"] * 9
    tokens += ["ˈt", "pat", "(t)", "?", "ː", "#", "\n", "", "😀", "t\ta"]
    texts = [" ".join(rng.choices(tokens, k=rng.randint(0, 5))) for _ in range(3000)]
    forms, origins, errors = FormReader().read(texts)
    expected, bad = [], set()
    for at, text in enumerate(texts):
        try:
            expected += [(at, IPA.split(form)) for form in alternatives(text)]
        except FstcError:
            bad.add(at)
    assert list(zip(origins.tolist(), forms, strict=True)) == expected
    assert set(errors) == bad
