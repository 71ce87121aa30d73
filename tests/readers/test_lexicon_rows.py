"""A line of a lexicon gives the entry that its writer meant, or an error."""

import pytest

from fstcompile import load_lexicon

DAY = [("good day", "ɡ ˈʊ d # d ˈeɪ")]
CAT = [("cat", "k ˈæ t")]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("word,phones\ngood day,ɡ ˈʊ d # d ˈeɪ\n", DAY),
        ("good day;ɡ ˈʊ d # d ˈeɪ\n", DAY),
        ("good day\tG UH1 D # D EY1\n", DAY),
        ("good day\tG UH1 D # D EY1 # a greeting\n", DAY),
        ("word\tphones\tnote\ngood day\tg uh1 d # d ey1\tpolite\n", DAY),
        ("good-day ɡ ˈʊ d # d ˈeɪ\n", [("good-day", DAY[0][1])]),
        ("word,phones\ncat,K AE1 T # a pet\n", CAT),
        ("cat\tk ˈæ t # a pet\n", CAT),
        ("cat k ˈæ t # a pet, mostly\n", CAT),
        ("cat K AE1 T #1\n", CAT),
        ("# A\n;;; cat k ˈɪ t\n#\ncat k ˈæ t\n", CAT),
        ("word\tphones\n# pets\n;;; and more\ncat\tk ˈæ t\n", CAT),
        ("a;b;c;word;phones\n;;;cat;ˈkæt\n", CAT),
        ("word phones\ncat k ˈæ t\n", CAT),
        ('word,phones,note\ncat,k ˈæ t,"a pet,\nmostly"\n', CAT),
        ('"cat"\t"k ˈæ t"\n', CAT),
        ("word,phones\ncat,k ˈæ t\n\ufeffWord,Phones\ncat,k ˈæ t\n", CAT * 2),
        ("cat\tk ˈæ t\n" * 40 + "word\tphones\ncat\tk ˈæ t\n", CAT * 41),
        ("section 3(1)\ts\nsection 3\tt\nf(1)\tf\n", [("section 3(1)", "s"), ("section 3", "t"), ("f(1)", "f")]),
        ("hot dog\td\nhot dog(2)\tt\n", [("hot dog", "d"), ("hot dog", "t")]),
        ("A  AH0\nA(1)  EY1\nB(2)  B\n", [("A", "ə"), ("A", "ˈeɪ"), ("B", "b")]),
        ("cat ˈkæt\n", CAT),
    ],
)
def test_entries(write, text, entries):
    assert list(load_lexicon(write("l.txt", text))) == entries


@pytest.mark.parametrize(
    "text",
    [
        "word,probability,phones\nread,0.5,ɹ ˈi d\nred,,ɹ ˈɛ d\n",
        "Phones;Prob;Word\nɹ ˈi d;0,5;read\nɹ ˈɛ d;1;red\n",
        "read;0,5;ɹ ˈi d\nred;1,0;ɹ ˈɛ d\n",
        "read 0,5 ɹ ˈi d\nred 1,0 ɹ ˈɛ d\n",
        'read,"0,5",ɹ ˈi d\nred,1,ɹ ˈɛ d\n',
    ],
)
def test_probabilities_are_kept(write, text):
    lexicon = load_lexicon(write("l.txt", text))
    assert (list(lexicon), lexicon.probabilities.tolist()) == ([("read", "ɹ ˈi d"), ("red", "ɹ ˈɛ d")], [0.5, 1])


@pytest.mark.parametrize("verbatim", [False, True])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word,phones\ncat,k æ t\neither,ˈiðɚ,ˈaɪðɚ\n", ":3: the row has 3 cells, but the header has 2, so 'ˈaɪðɚ'"),
        ("word,phones,\ncat,k æ t,\neither,ˈiðɚ,ˈaɪðɚ\n", ":3: the row has 3 cells"),
        ("cat,k æ t\neither,ˈiðɚ,ˈaɪðɚ\n", ":2: 'either' has further columns"),
        ("word,phones\ncat,k æ t\nphones,word\n", ":3: this is a second header"),
        ("dog\td ɔ ɡ\nword\tphones\ncat\tk æ t\n", ":1: this entry stands above the header"),
        ("cat k æ t\nbig wig b ˈɪ ɡ w ɪ ɡ\n", ":2: big: 'wig' is not one phone; put a tab"),
        ("cat K AE1 T\nNew York N UW1 Y AO1 R K\n", ":2: New: 'York' is not one phone"),
        ("cat k æ t\ncup of tea ˈkʌpəti\n", ":2: cup: 'of' is not one phone"),
        ("cat\tk æ t\nbig wig b ˈɪ ɡ w ɪ ɡ\n", ":2: 'big wig b ˈɪ ɡ w ɪ ɡ' has no tab"),
        ("cat,1,k æ t\nread,0,5,ɹ i d\n", ":2: 'read' has a decimal comma"),
        ("word,phones,probability\ncat,k æ t,1\nread,ɹ i d,half\n", ":3: the probability must be a number"),
        ('word,phones\ncat,k æ t\neither,"ˈiðɚ\nˈaɪðɚ"\n', ":3: the phones cell 'ˈiðɚ⏎ˈaɪðɚ' has several lines"),
        ("word\tsound\ncat\tk æ t\n", ":1: this header has 'sound'"),
        ("word,phones\ncat,k æ t\ndog,\n", ":3: 'dog' has no phones"),
    ],
)
def test_a_line_in_doubt_is_refused_or_skipped(write, refusal, text, message, verbatim):
    path = write("l.txt", text)
    assert message in refusal(load_lexicon, path, verbatim=verbatim)
    rest = load_lexicon(path, skip_bad=True, verbatim=verbatim)
    assert (rest.words, len(rest.skipped)) == (["cat"], 1)


def test_a_dictionarys_own_symbols_are_not_taken_for_words(write):
    text = "ice aj s\nanquan ang q uan\nzhang zh ang\n"
    assert load_lexicon(write("l.txt", text), verbatim=True).forms.texts() == ["aj s", "ang q uan", "zh ang"]
