"""Commands agree in their options, and read tables as people save them."""

import unicodedata

import pytest

import fstcompile
from fstcompile import FstcError

WORDS = "thin\tθ ɪ n\nbed\tb ɛ d\n"
HEADER = "speaker,l1,word,observed\n"
GRAMMAR = 'phones: english\nlexicon: words.tsv\nrules: {th-as-s: "θ -> s"}\n'


@pytest.fixture
def words(write):
    return write("words.tsv", WORDS)


@pytest.fixture
def grammar(write, words):
    return write("grammar.yaml", GRAMMAR)


def test_names_that_look_alike_are_one_speaker(write):
    decomposed = unicodedata.normalize("NFD", "Jörg\xa0 Alt")
    path = write("heard.csv", f"{HEADER}Jörg Alt,German,thin,sɪn\n{decomposed},german,Thin,sɪn\n")
    observations = fstcompile.read_observations(path)
    assert observations.groups()[0] == ["Jörg Alt"]
    assert observations.groups("l1")[0] == ["German"]
    assert observations.groups("word")[0] == ["thin", "Thin"]


def test_speakers_that_differ_only_in_case_are_refused(write):
    path = write("heard.csv", f"{HEADER}Anna,german,thin,sɪn\nanna,german,bed,bɛt\n")
    with pytest.raises(FstcError, match=r"heard.csv:3: the speaker 'anna' is nearly 'Anna' of .*heard.csv:2"):
        fstcompile.read_observations(path)


def test_a_name_only_on_its_first_row_is_refused(write):
    path = write("heard.csv", f"{HEADER}Anna,german,thin,sɪn\n,german,bed,bɛt\n")
    with pytest.raises(FstcError, match=r"heard.csv:3: the row has no speaker"):
        fstcompile.read_observations(path)
    assert fstcompile.read_observations(path, skip_bad=True).words == ["thin"]
    assert fstcompile.read_observations(write("none.csv", f"{HEADER},german,bed,bɛt\n")).speakers == ["all"]


def test_a_cell_may_have_line_breaks(write):
    text = 'note,word,observed\n"unsure;\nbed, or bet?",bed,bɛt\n5",thin,sɪn\n,bed,bɛd\n'
    observations = fstcompile.read_observations(write("heard.csv", text))
    assert observations["note"] == ["unsure; bed, or bet?", '5"', ""]
    assert (observations.words, observations.lines) == (["bed", "thin", "bed"], [2, 4, 5])


def test_conditions_that_no_row_meets_are_named(write, words):
    path = write("heard.csv", f"{HEADER}Jörg,german,thin,θɪn\nPiet,dutch,thin,tɪn\n")
    with pytest.raises(FstcError, match="no row meets the conditions on l1 and speaker"):
        fstcompile.score(path, words, where={"l1": "german", "speaker": "Piet"})


def test_score_chooses_and_groups_rows_as_evaluate_does(write, words, fstc, rows):
    path = write("heard.csv", f"{HEADER}Jörg,german,thin,θɪn\nPiet,dutch,thin,tɪn\n")
    where = unicodedata.normalize("NFD", "speaker=JÖRG")
    printed = fstc("score", path, "--reference", words, "--where", where, "--by", "L1").stdout
    assert rows(printed) == [{"l1": "german", "distance": "0.0000"}]


@pytest.mark.parametrize(
    ("arguments", "text", "kept"),
    [
        (["distance", "--pairs"], "a\tb\nθɪn\tsɪn\nbɛd\tb?d\nbɛd\tbɛt\n", ["θɪn", "bɛd"]),
        (["distance", "--matrix"], "Phones\nθɪn\nb?d\nbɛt\n", ["θɪn", "bɛt"]),
        (["distance", "--matrix"], "thin\tθɪn\n\nbad\tb?d\nbet\tbɛt\n", ["thin", "bet"]),
        (["lookup", "-g", "GRAMMAR", "--queries"], "heard\nsɪn\nb?d\nbɛt\n", ["sɪn", "bɛt"]),
        (["check", "GRAMMAR", "--lexicon"], "thin\tθɪn\n\nbad\tb?d\n", ["default"]),
    ],
)
def test_a_bad_row_is_an_error_or_is_listed(write, grammar, fstc, arguments, text, kept):
    command = [grammar if argument == "GRAMMAR" else argument for argument in arguments] + [write("input.tsv", text)]
    assert "input.tsv:3: " in fstc(*command, code=1).stderr
    result = fstc(*command, "--skip-bad")
    assert [line.split("\t")[0] for line in result.stdout.splitlines()[1:]] == kept
    assert result.stderr.count("input.tsv:3: ") == 1


def test_check_reads_a_lexicon_in_another_notation(write, grammar, fstc, rows):
    printed = fstc("check", grammar, "--lexicon", write("sampa.tsv", "thin\tT I n\n"), "--notation", "xsampa").stdout
    assert [(row["entries"], row["example"]) for row in rows(printed)] == [("1", "thin")]


def test_explain_reads_words_from_standard_input(grammar, fstc):
    assert fstc("explain", grammar, "-", stdin="thin\nbed\n").stdout == fstc("explain", grammar, "thin", "bed").stdout


def test_a_table_in_the_place_of_the_grammar_is_refused(write, grammar, fstc):
    table = write("heard.csv", f"{HEADER}Anna,german,thin,sɪn\n")
    assert "heard.csv:1: the file: expected keys with values" in fstc("evaluate", table, grammar, code=1).stderr


def test_a_dead_rule_is_told_the_inventorys_own_phone(write):
    (problem,) = fstcompile.check(write("grammar.yaml", 'phones: english\nrules: {r-as-l: "r -> l"}\n')).problems
    assert "ɹ" in problem.cause.partition("the nearest phones are")[2]
