import itertools
import random

import pytest

from fstcompile import FstcError, Inventory, distance, load_inventory
from fstcompile.phones.alphabets import FROM_ARPABET, write_phone
from fstcompile.phones.chart import LETTERS, MARKS
from fstcompile.phones.form_reader import FormReader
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
        ("ni˧˥", "n i˧˥"),
        ("pʰl̥æ̃ːt˺", "pʰ l̥ æ̃ː t̚"),
        ("/kæt/", "k æ t"),
        ("[kæt]", "k æ t"),
        ("ˈkæ.tə", "k ˈæ . t ə"),
        ("k æ1 t ə0", "k ˈæ t ə"),
        ("ðə ˈkæt", "ð ə # k ˈæ t"),
        ("k a ː t", "k aː t"),
        ("K AE1 T AH0", "k ˈæ t ə"),
        ("kɯᵝ", "k ɯᵝ"),
        ("kʲu͍ː", "kʲ u͍ː"),
        ("ŋa˧ˀ˥", "ŋ a˧ˀ˥"),
        ("m aː ˨˩ˀ", "m aː˨˩ˀ"),
        ("ni²¹⁴⁻³⁵", "n i²¹⁴⁻³⁵"),
        ("oⁿɗo", "o ⁿɗ o"),
        ("aᶬva.ᵑǀa", "a ᶬv a . ᵑǀ a"),
        ("aⁿsaᶢǃa", "a ⁿs a ᶢǃ a"),
        ("aⁿdʒa", "a ⁿdʒ a"),
        ("ɪdⁿz", "ɪ dⁿ z"),
        ("aʰta", "a ʰt a"),
        ("ᵗsoᵘ", "ᵗs oᵘ"),
        ("t̪͆", "t̪͆"),
        ("ŋ͆", "ŋ̪"),
        ("t͡ˢa", "tˢ a"),
        ("n͊z̥᪽p˭", "n͊ z̥᪽ p˭"),
        ("d̪Iz", "d̪ ɪ z"),
        ("f aɪ1 ɚ0", "f ˈaɪ ɚ"),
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
        ("ma1 ma2", "a tone is written raised"),
        ("m ˈa1", "a tone is written raised"),
        ("ma55", "a tone is written raised"),
        ("cʰa0r", r"DIGIT ZERO\) at character 4"),
        ("k ae1 t", "looks like ARPAbet"),
        ("tˈIm", "at character 3 .* did you mean 'ɪ', or 'aɪ'"),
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
    assert alternatives("s⁽ʲ⁾tʲ") == ["sʲtʲ", "stʲ"]
    assert len(alternatives("(h)ˈɛn(ts)")) == 4


@pytest.mark.parametrize("typed", ["(en)tˈiːm(fr)", "lə (en) t ˈiː m (pt-br)", "(͡e͡n)ðə(͡d͡e)", "(el)ˈalfa(en)", "(en)ðə"])
def test_a_change_of_language_is_no_optional_part(typed):
    with pytest.raises(FstcError, match="eSpeak's change of language"):
        alternatives(typed)


def test_an_inventorys_own_spellings_are_read_back():
    assert Inventory("t I m").split("t ˈI m") == ("t", "ˈI", "m")
    assert Inventory("t", symbols={"KIT": "ɪ", "A1": "a"}).split("tˈKITtA1 KIT1") == (
        "t",
        "ˈKIT",
        "t",
        "A1",
        "#",
        "ˈKIT",
    )


@pytest.mark.parametrize("pair", ["t̪ t͆", "t̪̪ t̪͆", "ɯ ɯᵝ", "³⁵ ³ˀ⁵", "ⁿɗ ɗⁿ", "ᵗs ᵈs", "oᵘ oᶷ", "²¹/³⁵ ²¹⁻³⁵"])
def test_close_phones_are_apart(pair):
    assert distance(*pair.split()) > 0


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
    assert [write_phone(phone, "arpabet") for phone in IPA.split(" ".join(tokens).lower(), "arpabet")] == tokens


def test_xsampa_comes_back_as_it_was():
    assert IPA.split('"tS_hi:r\\1', "xsampa") == ("tʃʰ", "ˈiː", "ɹ", "ɨ")
    phones = tuple(parse_phone(text).symbol for text in [*"ptʈɓθʂʁɬɥʎæøɤɚ", "ˈãː", "n̩", "ŋ̊", "dʒ", "k͡x", "aɪ"])
    assert IPA.split(" ".join(write_phone(phone, "xsampa") for phone in phones), "xsampa") == phones


@pytest.mark.parametrize(("typed", "phone"), [("t_s", "ts"), ("d_z", "dz"), ("k_x", "kx"), ("t_d", "t̪"), ("e_x", "e̽")])
def test_an_xsampa_underscore_is_a_tie_or_a_diacritic(typed, phone):
    assert IPA.split(typed, "xsampa") == (phone,)


@pytest.mark.parametrize(("notation", "least"), [("xsampa", 5000), ("arpabet", 80)])
def test_a_written_phone_is_read_back_the_same_or_refused(notation, least):
    rng = random.Random(3)
    texts = [*LETTERS, *FROM_ARPABET.values(), "⁵⁵", "³ˀ⁵", "↓", "i/j", "t͡ʃ", "g"]
    texts += [f"{a}{TIE}{b}" for a, b in itertools.product(LETTERS, repeat=2) if rng.random() < 0.3 or a in "nk"]
    for _ in range(4000):
        before = rng.choice(["", "", "", "ⁿ", "ʰ"])
        texts.append(before + rng.choice(list(LETTERS)) + "".join(rng.choices(list(MARKS), k=rng.randint(1, 2))))
    texts += [stress + text for text in texts for stress in "ˈˌ" if (phone := parse_phone(text)) and phone.syllabic]
    written = 0
    for text in filter(parse_phone, texts):
        try:
            name = write_phone(text, notation)
        except FstcError:
            continue
        written += 1
        assert IPA.split(name, notation) == (parse_phone(text).symbol,), (text, name)
    assert written > least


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
