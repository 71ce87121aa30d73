import pytest

from fstcompile import FstcError, load_lexicon

CLEAN = [("zib", "z ˈɪ b"), ("zib", "z ˈaɪ b"), ("fom", "f ˈɑ m")]


@pytest.mark.parametrize(
    "text",
    [
        "zib\tz ˈɪ b\nzib\tz ˈaɪ b\nfom\tf ˈɑ m\n",
        "\ufeffzib\tz ˈɪ b\r\n\r\nzib\tz ˈaɪ b\r\n\t\r\nfom\tf ˈɑ m",
        "zib\t/ˈzɪb/\nzib\tˈzaɪb\nfom\t[ˈfɑm]\n",
        ";;; note\nzib Z IH1 B # made up\nzib(2)  Z AY1 B\nfom F AA1 M\n",
        "zib z ih1 b\nzib z ay1 b\nfom f aa1 m\n",
        "zib 1.0 Z IH1 B\nzib 0.5 Z AY1 B\nfom 1 F AA1 M\n",
        "zib\t1\t0.2\t1.0\t1.0\tz ˈɪ b\nzib\t0.5\t0.2\t1.0\t1.0\tz ˈaɪ b\nfom\tf ˈɑ m\n",
        "zib,z ˈɪ b\nzib,z ˈaɪ b\n,\nfom,f ˈɑ m\n",
        '"zib";"z ˈɪ b"\n"zib";"z ˈaɪ b"\n"fom";"f ˈɑ m"\n',
        "My words\n\nNote;Phones;WORD\nx;z ˈɪ b;zib\n;z ˈaɪ b;zib\ny;f ˈɑ m;fom\n",
        " zib \t z ˈɪ b \t\nzib z ˈaɪ b\nfom\t\tf  ˈɑ m\n",
    ],
)
def test_every_layout_gives_the_same_entries(write, text):
    assert list(load_lexicon(write("l.txt", text))) == CLEAN


def test_numbers_are_probabilities_but_xsampa_digits_are_phones(write):
    assert load_lexicon(write("l.txt", "two\t0.5\tt u\nto\tt u\n")).probabilities.tolist() == [0.5, 1.0]
    lexicon = load_lexicon(write("x.txt", "ix\t1 k s\nox\t0.5\t9 k s\n"), notation="xsampa")
    assert list(lexicon) == [("ix", "ɨ k s"), ("ox", "œ k s")]


def test_headwords_are_kept_as_typed(write):
    words = ["[noise]", "a]b", "null", "nan", "no", "'em", '"quoted', "ice cream", "<unk>", "#hash", "a,b", "3"]
    assert load_lexicon(write("l.txt", "".join(f"{word}\ta\n" for word in words))).words == words


def test_a_word_is_found_in_another_case_unless_its_own_is_there(write):
    lexicon = load_lexicon(write("l.txt", "LEEDS\tl i d z\npolish\tp ɑ l\nPolish\tp oʊ l\n"))
    assert (lexicon["Leeds"], lexicon["Polish"], lexicon["POLISH"]) == (["l i d z"], ["p oʊ l"], ["p ɑ l", "p oʊ l"])


def test_a_turkish_dotted_capital_is_found_in_lower_case(write):
    assert load_lexicon(write("l.txt", "İyi\ti j i\n"))["iyi"] == ["i j i"]


def test_an_unknown_word_gets_the_nearest_headwords():
    with pytest.raises(FstcError, match="unknown word 'birminghm' in cmudict; did you mean 'birmingham'"):
        load_lexicon("cmudict")["birminghm"]


def test_one_bad_entry_among_many_is_found_or_skipped(write):
    path = write("l.txt", "word\tw ɝ d\n" * 99_000 + "bad\tb ? d\n" + "last\tl æ s t\n")
    with pytest.raises(FstcError, match=r"l\.txt:99001: bad: cannot read '\?'"):
        load_lexicon(path)
    lexicon = load_lexicon(path, skip_bad=True)
    assert (len(lexicon), lexicon.words[-1], lexicon.skipped[0].place.line) == (99_001, "last", 99_001)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\ta\nb\n", ":2: 'b' has no phones"),
        ("\tb i\n\tb i t\n", ":1: 'b i' has no word"),
        ("Some words\na\ta\nb\tb i\n", ":1: 'Some words' has no tab"),
        ("cat\tk æ t\tnoun\n", ":1: 'cat' has further columns"),
        ("a\ta\né\te\n".encode("latin-1"), ":2: the file is not UTF-8"),
        ("\n", "has no entries"),
    ],
)
def test_a_file_in_doubt_is_refused_with_the_cause(write, content, message):
    with pytest.raises(FstcError) as error:
        load_lexicon(write("l.txt", content))
    assert message in str(error.value)
