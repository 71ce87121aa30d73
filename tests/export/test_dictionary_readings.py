"""Dictionaries in other phone sets: how their symbols are read, and what comes back."""

import random

import pytest

import fstcompile
from fstcompile import Dictionary, FstcError, Pruning
from fstcompile.phones.alphabets import write_phone

MFA = "white\tw aj t\nvice\tv aj s\nbirds\tb ɝ d z\ncute\tcʰ ʉː t\nquick\tcʷ ɪ k\nbottle\tb ɑ t ɫ̩\n"


@pytest.fixture
def read(write):
    def read(text, grammar="de-en"):
        return [form for _, form in fstcompile.load(grammar).lexicon(write("my.dict", text))]

    return read


@pytest.fixture
def variants(write):
    """The new forms of each word."""

    def variants(text, grammar="de-en", accents=None):
        found, pruning = {}, Pruning(n=20, collisions="keep")
        for entry in fstcompile.expand_lexicon(grammar, write("my.dict", text), accents=accents, pruning=pruning):
            found.setdefault(entry.word, set()).update([] if entry.canonical else [entry.phones])
        return found

    return variants


@pytest.fixture(scope="module")
def sample():
    """Some of CMUdict's words that have one form, with its phones."""
    cmudict = fstcompile.load_lexicon("cmudict")
    entries = random.Random(7).sample(range(len(cmudict)), 1500)
    return {cmudict.words[at]: cmudict.forms[at] for at in entries if len(cmudict.find(cmudict.words[at])) == 1}


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("house\th a ʊ s\nlaw\tl ɔ\nhot\th ɑ t\ntoo\tt u\n", ["h ˈaʊ s", "l ˈɔ", "h ˈɑ t", "t ˈu"]),
        ("boy\tb ɔ ɪ\ndrawing\td ɹ ɔ ɪ ŋ\nzoit\tz ɔ ɪ t\n", ["b ˈɔɪ", "d ɹ ˈɔ ɪ ŋ", "z ˈɔɪ t"]),
        ("better\tb ɛ ʔ ə\nbird\tb ɝ ɾ\nbutter\tb ɐ ɾ ɚ\n", ["b ˈɛ t ə", "b ˈɝ d", "b ˈʌ t ɚ"]),
        ("few\tfʲ ʉː\nfee\tfʲ iː\nnoon\tɲ ʉː n\nmenu\tm ɛ ɲ ʉː\n", ["f j ˈu", "f ˈi", "n ˈu n", "m ˈɛ n j u"]),
        ("button\t/ˈbətən/\nbutter\t/ˈbətɝ/\nlull\t/ˈɫəɫ/\n", ["b ˈʌ t ə n", "b ˈʌ t ɚ", "l ˈʌ l"]),
        ("read\t/ˈɹid/, /ˈɹɛd/\n", ["ɹ ˈi d", "ɹ ˈɛ d"]),
        ("water\twˈɔːɾɚ\nroses\tɹˈoʊzᵻz\nbird\tbˈɜːd\n", ["w ˈɔ t ɚ", "ɹ ˈoʊ z ə z", "b ˈɝ d"]),
        ("time\ttˈIm\nregion\tɹˈiʤᵊn\nworker\twˈɜɹkəɹ\n", ["t ˈaɪ m", "ɹ ˈi dʒ ə n", "w ˈɝ k ɚ"]),
        ("goat\tɡˈQt\ncat\tkˈat\n", ["ɡ ˈoʊ t", "k ˈæ t"]),
        ("THINK [THINK] th ih ng k sp\n\\'EM [] ax m sp\nSENT-END [] sil\n", ["θ ˈɪ ŋ k", "ə m", "sil"]),
        ("# BEEP\nHOT\t\thh oh t\nNEAR\t\tn ia\nGO\t\tg ow\n", ["h ˈɑ t", "n ˈɪ ə", "ɡ ˈoʊ"]),
        ("; TIMIT\nsmall  /s m ao1 l/\nuse~v  /y uw1 z/\n", ["s m ˈɔ l", "j ˈu z"]),
        ("batted bcl b ae dx ix dcl d\nto h# tcl t ux\n", ["b ˈæ t ɪ d", "t ˈu"]),
        ('MNCL\n("water" n (((w ao) 1) ((t er) 0)))\n("about" nil (ax b aw1 t))\n', ["w ˈɔ t ɚ", "ə b ˈaʊ t"]),
        ('("cart" n (((k aa t) 1)))\n("sofa" n (((s ou) 1) ((f @) 0)))\n', ["k ˈɑ t", "s ˈoʊ f ə"]),
        ("## a note\n;; another\nabove AH B AH V\n[NOISE] +NSN+\n", ["ə b ˈʌ v", "nsn"]),
    ],
)
def test_a_few_entries_are_read_rightly(read, text, forms):
    assert read(text) == forms


def test_other_languages(read):
    assert read("Haus\th a ʊ̯ s\nAmt\tʔ a m t\nLeben\tl eː b m̩\n", "en-de") == ["h ˈaʊ s", "ˈa m t", "l ˈeː b ə n"]
    assert read("Kiel\tcʰ iː l\nTür\ttʰ yː ɐ\nnie\tɲ iː\n", "en-de") == ["k ˈiː l", "t ˈyː ʁ", "n ˈiː"]
    assert read("les\tl e z ‿\nlit\tʎ i\nami\ta mʲ i\n", "de-fr") == ["l e z", "l i", "a m i"]


def test_a_split_diphthong_is_never_taken_apart(variants):
    house = variants("house\th a ʊ s\nlaw\tl ɔ\nhot\th ɑ t\ntoo\tt u\nzoo\tz u\n")["house"]
    assert {"h u s"} <= house <= {"h u s", "u s", "a ʊ s"}


def test_a_split_diphthong_stands_for_its_like_and_keeps_the_vowel_after_it(variants):
    text = "annoying\tə n ɔ ɪ ɪ ŋ\nout\ta ʊ t\ntoo\tt u\nlaw\tl ɔ\n"
    assert not any(variants(text, "english", "edinburgh")[word] for word in ("annoying", "out"))


def test_a_contrast_that_both_sides_have_is_kept(variants):
    found = variants("late\tl ej t\nlet\tl ɛ t\ncoat\tkʰ ow t\ncot\tkʰ ɒ t\n", "english", "edinburgh")
    assert found == {"late": set(), "let": set(), "coat": set(), "cot": set()}
    found = variants("cat K AE1 T\ncot K AA1 T\nlate L EY1 T\nlight L AY1 T\n", "english", ["leeds", "london"])
    assert not {"K AA1 T", "L AY1 T"} & (found["cat"] | found["late"])


def test_an_accent_has_its_own_t_and_d(variants):
    text = "better\tb ɛ ʔ ə\nbird\tb ɝ ɾ\ntide\tt aj d\nred\tɹ ɛ d\nend\tɛ n d\n"
    german = variants(text)
    assert {"b ɝ d", "b ɝ t"} <= german["bird"]
    assert "b ɛ t ə" in german["better"]
    assert not any(set(form) & set("ɾʔ") or "t t" in form for forms in german.values() for form in forms)
    assert variants(text, "english", "rp")["bird"] == {"b ɝ d"}
    assert "b ɛ ɾ ɚ" in variants(text + "ever\tɛ v ɚ\n", "english", "general-american")["better"]


def test_a_rhotic_accent_gives_a_british_dictionary_its_r(variants):
    text = "CAR k aa\nRED r eh d\nBATH b aa th\nCAT k ae t\nHOT hh oh t\nBETTER b eh t ax\n"
    found = variants(text, "english", "general-american")
    assert (found["CAR"], found["BATH"], found["HOT"]) == ({"k aa r"}, {"b ae th"}, {"hh aa t"})
    assert all(form.endswith("ax r") for form in found["BETTER"])
    assert not any(variants(text, "english", "rp").values())


def test_no_variant_has_a_symbol_that_the_dictionary_lacks(variants):
    assert variants("bee\tb i\n", "fr-en") == {"bee": set()}


def test_a_symbol_stays_though_its_phones_have_none_of_their_own(variants, grammar):
    assert variants("bottles\tb ɑ t ɫ̩ z\ncubes\tcʰ ʉː b z\nsat\ts æ t\n", grammar, 2) == {
        "bottles": {"b ɑ t ɫ̩ s"},
        "cubes": {"cʰ ʉː b s"},
        "sat": set(),
    }


def test_marks_with_no_sound_come_back(variants, grammar):
    assert variants("BED [BED] b eh d sp\nTO [TO] t uw sp\n", grammar, 2)["BED"] == {"b eh t sp"}
    assert variants("BED b eh d sil\nTO t uw sil\nSENT-END sil\n", grammar, 2)["BED"] == {"b eh t sil"}


def test_a_consonant_with_a_keysymbol_is_read_as_that(read):
    assert read("loch\tl ɒ x\n", "english") == ["l ˈLOT LOCH"]
    assert read("impromptu\tɪ m p ɹ ɒ m p t j uː\n", "english")[0].endswith("t YOD GOOSE")


@pytest.mark.parametrize(("name", "accent"), [("de-en", "0"), ("english", "rp")])
def test_a_word_that_the_dictionary_lacks_is_guessed(write, name, accent):
    found = fstcompile.load(name).pronounce("whites", accent, lexicon=write("my.dict", MFA))
    assert found[0].phones.startswith("w ˈaɪ t ")


def test_the_files_own_spellings_come_back(variants, grammar):
    assert variants("judge\tˈd͡ʒʌd͡ʒ\nchill\tˈt͡ʃɪɫ\n", grammar, 2)["judge"] == {"d͡ʒ ˈʌ t͡ʃ"}


def test_every_command_reads_it(fstc, write, rows):
    lexicon = ("--lexicon", write("my.dict", MFA))
    said = "w ˈaɪ t"
    assert rows(fstc("apply", "de-en", "white", "-a", 0, *lexicon).stdout)[0]["phones"] == said
    assert rows(fstc("lexicon", "de-en", "white", "-a", 0, *lexicon).stdout)[0]["phones"] == said
    assert (
        rows(fstc("transcribe", "de-en", write("c.tsv", "text\nwhite\n"), "-a", 0, *lexicon).stdout)[0]["phones"]
        == said
    )
    assert rows(fstc("lookup", said, "-g", "de-en", "-a", 0, *lexicon).stdout)[0]["word"] == "white"
    observed = write("o.tsv", f"word\tobserved\nwhite\t{said}\n")
    assert "aj as aɪ" in fstc("evaluate", "de-en", observed, *lexicon).stderr
    loaded = fstcompile.load_lexicon(lexicon[1])
    assert fstcompile.load("de-en").pronounce("white", 0, lexicon=loaded)[0].phones == said


def test_a_grammars_own_dictionary_is_read_too(write):
    write("my.dict", MFA)
    assert (
        fstcompile.load(write("g.yaml", "extends: de-en\nlexicon: my.dict\n")).pronounce("cute", 0)[0][0] == "k j ˈu t"
    )


def test_a_named_set_needs_no_grammar(write):
    assert list(fstcompile.load_lexicon(write("beep", "HOT hh oh t\nCARE k ea\n"))) == [
        ("HOT", "h ɒ t"),
        ("CARE", "k ɛə"),
    ]


@pytest.mark.parametrize("name", ["timit", "beep", "mrpa", "misaki-us", "misaki-uk", "espeak-us", "mfa-us", "festival"])
def test_what_is_exported_in_a_bundled_set_comes_back_whole(sample, tmp_path, name):
    path = tmp_path / "my.dict"
    fstcompile.export_grammar("de-en", "mfa", path, words=list(sample)[:300], accents=0, inventory=name)
    given = {(line.split("\t")[0], line.split("\t")[-1]) for line in path.read_text().splitlines()}
    made = list(fstcompile.expand_lexicon("de-en", path, accents=2))
    assert {(entry.word, entry.phones) for entry in made if entry.canonical} == given
    assert len(made) > 1.5 * len(given)
    assert {s for entry in made for s in entry.phones.split()} == {s for _, form in given for s in form.split()}


def test_stress_and_weak_vowels_are_those_of_the_known_words(sample, read):
    text = "".join(f"{word} {' '.join(write_phone(p, 'arpabet') for p in form)}\n" for word, form in sample.items())
    forms = read(text.translate(str.maketrans("", "", "012")))
    assert sum(a == " ".join(b) for a, b in zip(forms, sample.values(), strict=True)) > 0.99 * len(sample)


def test_an_unknown_word_is_stressed_as_those_that_end_alike(read):
    assert read("zibulation z ɪ b j ə l ej ʃ ə n\nzibbing z ɪ b ɪ ŋ\n") == ["z ɪ b j ə l ˈeɪ ʃ ə n", "z ˈɪ b ɪ ŋ"]


def test_symbols_of_no_known_set_are_learned_from_the_words(sample, read, variants):
    phones = sorted({phone.lstrip("ˈˌ") for form in sample.values() for phone in form})
    names = dict(zip(phones, (f"P{at:02}x" for at in random.Random(1).sample(range(99), len(phones))), strict=True))
    text = "".join(f"{word}\t{' '.join(names[p.lstrip('ˈˌ')] for p in form)}\n" for word, form in sample.items())
    text += f"zweet\t{' '.join(names[p] for p in 'zwit')}\n"
    assert read(text)[-1] == "z w ˈi t"
    assert " ".join(names[p] for p in "zvit") in variants(text, accents=3)["zweet"]


def test_the_words_show_what_a_foreign_symbol_stands_for(sample, read):
    text = "".join(f"{word}\t{' '.join(form).replace('u', 'y').replace('ɹ', 'ʁ')}\n" for word, form in sample.items())
    assert read(text + "zroo\tz ʁ ˈy\n")[-1] == "z ɹ ˈu"


def test_an_unsure_reading_is_an_error_until_the_user_gives_one(fstc, write, rows, tmp_path):
    path, folder = write("my.dict", MFA + "loch\tl ɑ x\nodd\tɑ DD\n"), tmp_path / "reading"
    shown = fstc("symbols", "de-en", path, "-o", folder)
    assert {row["symbols"]: row["read_as"] for row in rows(shown.stdout)}.items() > {("x", "?"), ("cʷ", "k w")}
    assert "my.dict:8: odd: " in shown.stderr
    export = ("export", "de-en", "-f", "mfa", "--lexicon", path, "--reading", folder)
    assert "my.dict:8: odd: " in fstc(*export, code=1).stderr
    write("reading/symbols.yaml", "aliases: {DD: d}\n")
    assert "my.dict:7: loch: the phone 'x'" in fstc(*export, code=1).stderr
    with open(folder / "read.yaml", "a") as file:
        file.write('  loch: "x -> k"\n')
    assert {"loch\t1.0\tl ɑ x", "odd\t1.0\tɑ DD"} < set(fstc(*export).stdout.splitlines())
    assert fstcompile.load("de-en").lexicon(Dictionary(path, folder))["loch"] == ["l ˈɑ k"]


@pytest.mark.parametrize("text", [MFA, "time\ttˈIm\nways\twˈAz\nvase\tvˈAs\n", "WORDS w er d z\nVOT v oh t\nSO s ow\n"])
@pytest.mark.parametrize(("name", "accents"), [("de-en", None), ("english", "edinburgh")])
def test_a_saved_reading_gives_what_was_worked_out(write, tmp_path, text, name, accents):
    path = write("my.dict", text)
    fstcompile.dictionary_symbols(name, path).save(tmp_path / "reading")
    saved = fstcompile.expand_lexicon(name, Dictionary(path, tmp_path / "reading"), accents=accents)
    assert list(saved) == list(fstcompile.expand_lexicon(name, path, accents=accents))


def test_the_way_back_can_be_edited(write, tmp_path, grammar):
    dictionary = Dictionary(write("my.dict", MFA + "red\tɹ ɛ d\nlet\tl ɛ t\n"), tmp_path / "reading")
    fstcompile.dictionary_symbols(grammar, dictionary.path).save(dictionary.reading)
    back = tmp_path / "reading/write.yaml"
    text = back.read_text()
    back.write_text(text.replace("ʁ -> ɹ", "ʁ -> l"))
    assert ("red", "l ɛ t") in [entry[:2] for entry in fstcompile.expand_lexicon(grammar, dictionary, accents=10)]
    back.write_text(text.replace("ʁ -> ɹ", "ʁ -> ŋ"))
    with pytest.raises(FstcError, match=r"write\.yaml: this gives 'ŋ', for which .*my\.dict has no symbol"):
        fstcompile.expand_lexicon(grammar, dictionary, accents=10)


def test_a_reading_must_be_a_saved_one_and_is_not_saved_over(fstc, write, tmp_path):
    path, folder = write("my.dict", MFA), tmp_path / "reading"
    assert "must be a folder with" in fstc("apply", "de-en", "--lexicon", path, "--reading", folder, code=1).stderr
    assert "--lexicon" in fstc("apply", "de-en", "white", "--reading", folder, code=2).stderr
    fstc("symbols", "de-en", path, "-o", folder)
    assert "is an input" in fstc("symbols", "de-en", path, "--reading", folder, "-o", folder, code=1).stderr


def test_an_edited_dictionary_is_read_again(read):
    assert read("white\tw aj t\n") != read("white\tw aj d\n")
