import pytest

import fstcompile
from fstcompile import FstcError

SOURCE = """\
bath	b ˈæ θ
baths	b ˈæ θ s
bat	b ˈæ t
batting	b ˈæ t ɪ ŋ
bats	b ˈæ t s
batman	b ˈæ t m ˌæ n
man	m ˈæ n
mans	m ˈæ n z
manning	m ˈæ n ɪ ŋ
banana	b æ n ˈæ n ə
bathos	b ˈæ θ ɑ s
bathos	b ˈeɪ θ ɑ s
"""
RECIPE = """
source: source.tsv
grammar: coding.yaml
stems: [stems.yaml]
endings: [{spellings: s, sounds: {s: s, z: z}}, {spellings: ing, sounds: {ɪ ŋ: ɪ n}}]
"""


@pytest.fixture
def build(write):
    def build(lists, more=""):
        write("source.tsv", SOURCE)
        write("coding.yaml", 'phones: english\nsymbols: {BATH: a, TRAP: æ}\nrules: {trap: "æ<a> -> TRAP"}')
        write("stems.yaml", f"lists:\n{lists}")
        return fstcompile.build_lexicon(write("recipe.yaml", RECIPE + more))

    return build


def test_words_follow_their_morphemes(build):
    lexicon = build("  bath: {codes: {æ: BATH}, stems: bath man}")
    assert lexicon["baths"] == ["b ˈBATH θ + s"]
    assert lexicon["batting"] == ["b ˈTRAP t + ɪ n"]
    assert lexicon["batman"] == ["b ˈTRAP t + m ˌBATH n"]
    assert lexicon["bathos"] == ["b ˈTRAP θ ɑ s", "b ˈeɪ θ ɑ s"]


def test_capitals_pick_letters_and_the_longest_stem_wins(build):
    lexicon = build("  bath: {codes: {æ: BATH}, stems: bat- -Ana}\n  not: {codes: {æ: TRAP}, stems: batho-}")
    assert [lexicon[word][0] for word in ("banana", "bath", "bathos")] == [
        "b TRAP n ˈBATH n ə",
        "b ˈBATH θ",
        "b ˈTRAP θ ɑ s",
    ]


def test_the_usual_form_comes_first_and_the_others_stay(build):
    lists = "  bath: {codes: {æ: BATH}, stems: bath}"
    assert build(lists, "usual: {2: bathos}")["bathos"] == ["b ˈeɪ θ ɑ s", "b ˈTRAP θ ɑ s"]
    with pytest.raises(FstcError, match=r"recipe.yaml.*no form number 2 of 'bath'"):
        build(lists, "usual: {2: bath}")


def test_a_weak_list_spares_the_main_stress(build):
    assert build("  weak: {codes: {æ: BATH}, weak: true, stems: banana}")["banana"] == ["b BATH n ˈTRAP n ə"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{codes: {æ: BAHT}, stems: bath}", "unknown symbol 'BAHT'"),
        ("{codes: {æ: BATH}, stems: b*th}", "must be letters"),
    ],
)
def test_mistakes_in_a_list(build, entry, message):
    with pytest.raises(FstcError, match=f"stems.yaml:2: .*{message}"):
        build(f"  bath: {entry}")
