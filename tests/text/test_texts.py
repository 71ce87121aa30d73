"""Running text through the commands: pauses, weak forms, homographs and the writer's own choices."""

import random
from functools import cache
from itertools import product

import pytest

import fstcompile

load = cache(fstcompile.load)


def said(grammar, accent, text, **options):
    return load(grammar).pronounce(text, accent, **options)[0].phones.replace(" ", "").replace("#", " ")


@pytest.mark.parametrize(
    ("grammar", "accent", "text", "expected"),
    [
        ("english", "london", "the end", "ðɪi ˈɛnd"),
        ("english", "birmingham", "the hat", "ðəi ˈat"),
        ("english", "rp", "a cup of tea", "ə kˈʌp əv tˈiː"),
        ("english", "rp", "made of, of course", "mˈeɪd ˈɒv əv kˈɔːs"),
        ("english", "rp", "to go to an inn", "tə ɡˈəʊ tuː ən ˈɪn"),
        ("english", "rp", "a can of beans can fall", "ə kˈæn əv bˈiːnz kən fˈɔːl"),
        ("english", "general-american-phonemic", "for the car", "fɚ ðə kˈɑɹ"),
        ("english", "india", "a cup of tea", "ɜ kˈɜp ˈɒv t̠ˈiː"),
        ("english", "rp", "Far. Off.", "fˈɑː ˈɒf"),
        ("english", "rp", "far off", "fˈɑːɹ ˈɒf"),
        ("english", "rp", "Dr. Smith", "dˈɒktə smˈɪθ"),
        ("de-en", 0, "yes,please", "jˈɛs plˈiz"),
        ("de-en", 0, "$5", "fˈaɪv dˈɑlɚz"),
        ("de-en", 0, "plan A is a plan", "plˈæn ˈeɪ ɪz ə plˈæn"),
        ("en-fr", 0, "les amis", "lez ami"),
        ("en-fr", 0, "les, amis", "le ami"),
        ("en-fr", 0, "les héros", "le eʁo"),
        ("en-fr", 0, "peut-être", "pøt ɛtʁ"),
        ("en-fr", 0, "c'est un bon ami", "sɛt œ̃ bɔn ami"),
        ("en-de", 0, "weg", "vˈɛk"),
        ("en-de", 0, "der Weg", "dˈɛʁ vˈeːk"),
    ],
)
def test_a_text_is_said_as_a_reader_says_it(grammar, accent, text, expected):
    assert said(grammar, accent, text) == expected


@pytest.mark.parametrize(("grammar", "accent"), [("english", "rp"), ("english", "canada"), ("de-en", 0)])
@pytest.mark.parametrize(
    ("text", "part"), [("they live", "ˈɪv"), ("to use it", "z "), ("I will read", "ˈi"), ("the wind", "ˈɪnd")]
)
def test_a_homograph_follows_its_neighbours_in_every_accent(grammar, accent, text, part):
    assert part in said(grammar, accent, text)


def test_an_exception_changes_only_the_reading_that_it_is_like():
    assert said("english", "rp", "the progress").endswith("pɹˈəʊɡɹˌɛs")
    assert said("english", "rp", "they progress").endswith("ɡɹˈɛs")


def test_a_reading_that_cmudict_lacks_is_added():
    lexicon, readings = (
        load("de-en").lexicon(),
        load("de-en").shelf.pronouncer(load("de-en").lexicon()).homographs.readings,
    )
    lacking = [(w, name, form) for w, own in readings.items() for name, form in own.items() if w in lexicon]
    lacking = [(word, name, form) for word, name, form in lacking if form not in lexicon[word]]
    assert len(lacking) > 10
    for word, name, form in lacking:
        assert load("de-en").pronounce(f"[{word}]({name})", 0)[0].phones == form
        american = load("english").pronounce(f"[{word}]({name})", "general-american-phonemic")[0].phones
        assert american.replace(" +", "") == form


def test_in_a_lexicon_of_ones_own_a_reading_is_the_entry_most_like_it(write):
    lexicon = write("own.tsv", "they\tð ˈeɪ\na\tə\nrecord\tɹ ˈɛ k ɔ d\nrecord\tɹ ɪ k ˈɔ d\n")
    assert said("de-en", 0, "they record a record", lexicon=lexicon) == "ðˈeɪ ɹɪkˈɔd ə ɹˈɛkɔd"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[bath](/bˈæθ/)", "bˈɑːθ"),
        ("[bath](/b ˈTRAP θ/)", "bˈæθ"),
        ("[tomato](/təmˈeɪtoʊ/) soup", "təmˈeɪtəʊ sˈuːp"),
        ("[read](past) it", "ɹˈɛd ˈɪt"),
        ("[either](2) way", "ˈaɪðə wˈeɪ"),
        ("[of](/ˈʌv/) tea", "ˈʌv tˈiː"),
    ],
)
def test_the_writer_gives_phones_or_a_reading(text, expected):
    assert said("english", "rp", text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("I [read](pest) it", "unknown reading of 'read': 'pest'; did you mean 'past'"),
        ("a [cat](noun)", "'cat' has no named readings"),
        ("a [cat](2)", "'cat' has no form number 2; it has 1"),
        ("a [cat](/k æ ʘ/)", "'ʘ' is not in the inventory"),
        ("good 😀", "at character 6"),
        ("good <unk> day", "cannot read '<unk>' at character 6"),
        ("good Москва", "cannot guess 'Москва'"),
        ("...", "has no words to say"),
    ],
)
def test_what_cannot_be_read_is_an_error_with_its_place(fstc, write, text, message):
    assert message in fstc("apply", "de-en", "-a", "0", text, code=1).stderr
    if text != "...":
        error = fstc("transcribe", "de-en", "-a", "0", write("c.tsv", f"text\nfine\n{text}\n"), code=1).stderr
        assert "c.tsv:3: " in error and message in error


def test_in_a_text_a_word_has_its_likeliest_form(write):
    lexicon = write("own.dict", "red\t1.0\tɹ ˈɛ d\nroute\t0.2\tɹ ˈaʊ t\nroute\t0.9\tɹ ˈu t\n")
    assert said("de-en", 0, "red route", lexicon=lexicon) == "ɹˈɛd ɹˈut"


def test_only_the_unknown_word_is_read_by_letters():
    known, unknown = said("fr-en", 4, "she met it in"), said("fr-letters", None, "Zorbtown")
    assert said("fr-en", 4, "she met it in Zorbtown").replace("ˈ", "") == f"{known} {unknown}".replace("ˈ", "")


def test_the_variants_of_a_text_are_the_cheapest_ways_to_say_its_phrases():
    rng, grammar = random.Random(1), load("de-en")
    for _ in range(10):
        phrases = rng.sample(["think of it", "weather", "the bad job", "very", "a zoo"], 3)
        own = [grammar.pronounce(f"{phrase} now", 2, 6) for phrase in phrases]
        every = {" # ".join(v.phones for v in way): sum(v.cost for v in way) for way in product(*own)}
        found = grammar.pronounce(", ".join(f"{phrase} now" for phrase in phrases), 2, 6)
        assert [v.cost for v in found] == pytest.approx(sorted(every.values())[:6])
        assert all(every[v.phones] == pytest.approx(v.cost) for v in found if v.cost < found[-1].cost)


TEXTS = ["Dr. Li paid $5, and I will read it.", "  Far. Off. ", "zebra's", "they live in Zorbtown", "hat", "No. 5"]


@pytest.mark.parametrize(("grammar", "accent"), [("english", "london"), ("fr-en", "4"), ("de-en", "2")])
def test_the_commands_agree(fstc, rows, write, grammar, accent):
    corpus = write("c.tsv", "id\ttext\n" + "".join(f"{at}\t{text}\n" for at, text in enumerate(TEXTS)))
    applied = [row["phones"] for row in rows(fstc("apply", grammar, "-a", accent, *TEXTS).stdout)]
    assert [row["phones"] for row in rows(fstc("transcribe", grammar, corpus, "-a", accent).stdout)] == applied
    assert [row["phones"] for row in rows(fstc("lexicon", grammar, "-a", accent, *TEXTS).stdout)] == applied
    words = rows(fstc("transcribe", grammar, corpus, "-a", accent, "--words").stdout)
    assert [" # ".join(row["phones"] for row in words if row["id"] == str(at)) for at in range(len(TEXTS))] == applied
    assert [" # ".join(d.phones for d in fstcompile.explain(grammar, text, accent)) for text in TEXTS] == applied


def test_each_word_has_its_place_and_source(write):
    corpus = write("c.tsv", "start\ttext\n0.5\t“They live,” [Jo](/dʒoʊ/) said: $2 in Zorbtown, Blip.\n9\t…\n")
    done = fstcompile.transcribe("de-en", corpus, 0, words=True, fill=write("more.tsv", "Blip2\tb l ˈɪ p\n"))
    assert [(row["start"], row["word"], row["source"], row["pause"]) for row in done][:8] == [
        (1, "They", "lexicon", ""),
        (6, "live", "homograph", ",”"),
        (14, "Jo", "given", ""),
        (26, "said", "lexicon", ":"),
        (32, "two", "lexicon", ""),
        (32, "dollars", "lexicon", ""),
        (35, "in", "lexicon", ""),
        (38, "Zorbtown", "guessed", ","),
    ]
    assert {row["start_corpus"] for row in done} == {"0.5"} and (done.utterances, done.guessed) == (2, ["Zorbtown"])


def test_words_keep_their_phones_when_a_rule_removes_the_boundary(write):
    grammar = write("g.yaml", 'phones: english\nlexicon: cmudict\nrules: {r: "t # j -> tʃ"}')
    done = fstcompile.transcribe(grammar, write("c.tsv", "text\nI met you there\n"), words=True)
    phones = [row["phones"] for row in done]
    assert (phones[0], " ".join(phones[1:3]), phones[3]) == ("ˈaɪ", "m ˈɛ tʃ ˈu", "ð ˈɛ ɹ")


def test_a_far_reads_text_as_its_grammar_does(write, tmp_path):
    write("own/text.yaml", 'symbols: {"&": plus}')
    path = write("g.yaml", "extends: de-en\nlanguage: own\n")
    fstcompile.load(path).save(tmp_path / "g.far", [0])
    for grammar in (path, tmp_path / "g.far"):
        assert fstcompile.load(grammar).pronounce("tea & cake", 0)[0].phones == "t ˈi # p l ˈʌ s # k ˈeɪ k"
    with pytest.raises(fstcompile.FstcError, match=r"g\.yaml:2: unknown language 'englsh'; did you mean 'english'"):
        fstcompile.load(write("g.yaml", "extends: de-en\nlanguage: englsh\n"))


def test_a_speaker_is_judged_on_the_text_as_it_is_read_but_never_on_a_guess(fstc, rows, write):
    observed = write("o.tsv", "speaker\tword\tobserved\nann\t3\tθɹˈi\nann\tthey live\tðˈeɪ lˈɪv\n")
    assert float(rows(fstc("evaluate", "de-en", observed).stdout)[0]["distance"]) == 0
    observed = write("o.tsv", "speaker\tword\tobserved\nann\tZorbtown\tzɔɹbtaʊn\n")
    for command in ("evaluate", "diagnose"):
        assert "o.tsv:2: unknown word 'Zorbtown'" in fstc(command, "de-en", observed, code=1).stderr
