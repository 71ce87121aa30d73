"""Tables and lexicons as spreadsheets save them, and workbooks as output."""

import datetime
import zipfile
from pathlib import Path

import pytest
from openpyxl import load_workbook

from fstcompile import load_lexicon, read_observations
from fstcompile.io import workbooks
from fstcompile.io.documents import parse_document
from fstcompile.io.tables import read_table, write_table

GRAMMAR = 'phones: english\nlexicon: words.tsv\nrules: {th-as-s: "θ -> s"}\n'
WORDS = [["thin", "θ ɪ n"], ["bed", "b ɛ d"]]
HEARD = [["speaker", "word", "observed"], ["anna", "thin", "sɪn"], ["anna", "bed", ""], ["jens", "bed", "bɛt"]]


def tsv(rows):
    return "".join("\t".join(row) + "\r\n" for row in rows)


def rewritten(path, old, new):
    """The workbook with a change to the XML of its first sheet."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    assert old in parts[sheet]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (parts | {sheet: parts[sheet].replace(old, new)}).items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize(
    ("command", "table"),
    [
        ("apply GRAMMAR --lexicon FILE", WORDS),
        ("apply GRAMMAR --lexicon FILE", [["My words"], [], ["Phones", "Word"], ["θ ɪ n", "thin"]]),
        ("export GRAMMAR -f mfa -o - --lexicon FILE", WORDS),
        ("evaluate GRAMMAR FILE", HEARD),
        ("score FILE --reference FILE", HEARD),
        ("transcribe GRAMMAR FILE", [["text"], ["thin, thin bed"]]),
        ("distance --pairs FILE", [["a", "b"], ["θɪn", "sɪn"]]),
        ("distance --matrix FILE", [["θɪn"], ["sɪn"]]),
        ("distance --matrix FILE", WORDS),
        ("lookup -g GRAMMAR --queries FILE", [["id", "heard"], ["1", "sɪn"]]),
    ],
)
def test_unicode_text_and_workbooks_give_what_the_plain_file_does(fstc, write, workbook, command, table):
    write("words.tsv", tsv(WORDS))
    names = {"GRAMMAR": write("g.yaml", GRAMMAR)}

    def output(path):
        return fstc(*((names | {"FILE": path}).get(word, word) for word in command.split())).stdout

    expected = output(write("plain.tsv", tsv(table)))
    assert output(workbook("book.xlsx", table)) == expected
    for encoding in ("utf-16-le", "utf-16-be"):
        assert output(write("unicode.txt", ("\ufeff" + tsv(table)).encode(encoding))) == expected


def test_a_note_with_line_breaks_between_tabs(write):
    heard = read_observations(write("o.txt", 'word\tobserved\tnote\nbed\tbɛt\t"or\nbɛd"\nthin\tsɪn\t"a, b"\n'))
    assert (heard["note"], heard.lines) == (["or bɛd", "a, b"], [2, 4])


def test_the_header_of_pairs_is_also_a_pair(write):
    assert read_table(write("p.tsv", "a\tb\na\tb\nb\ta\n"), ["a", "b"])["a"] == ["a", "b"]


def test_a_row_of_the_wrong_width_can_be_skipped(write):
    heard = read_observations(write("o.csv", "word,observed\nbed,bɛt,bɛd\nthin,sɪn\n"), skip_bad=True)
    assert (heard.words, [error.place.line for error in heard.skipped]) == (["thin"], [2])


def test_cells_are_read_as_they_are_shown(workbook):
    def with_zeros(book):
        book.active["A3"].number_format = "0000"

    values = [42, 0.1 + 0.2, 3.0, True, datetime.date(2024, 3, 1), "one line\n", '"a"', "007"]
    table = read_table(
        workbook("t.xlsx", [["value"], [], *([value] for value in values)], change=with_zeros), ["value"]
    )
    assert table["value"] == ["0042", "0.3", "3", "TRUE", "2024-03-01", "one line", '"a"', "007"]
    assert table.lines[0] == 3


def test_a_formula_gives_its_stored_result_or_an_error(workbook, refusal):
    path = workbook("t.xlsx", [["speaker", "rating"], ["anna", 1], ["jens", "=B2+1"]])
    assert "t.xlsx:3: the formula in B3 has no stored result" in refusal(read_table, path, ["rating"])
    assert read_table(rewritten(path, b"</f>", b"</f><v>2</v>"), ["rating"]).numbers("rating") == [1, 2]
    assert "the cell A1 holds the error #NAME?" in refusal(load_lexicon, workbook("l.xlsx", [["#NAME?", "ɪ ŋ"]]))


def test_of_several_sheets_only_one_may_be_meant(workbook, refusal):
    def hide_first(book):
        book.active = 1
        book.worksheets[0].sheet_state = "hidden"

    assert len(read_observations(workbook("a.xlsx", [["Notes"]], [], HEARD))) == 3
    assert "several sheets that could be meant ('Sheet', 'Sheet1')" in refusal(
        read_observations, workbook("b.xlsx", HEARD, HEARD)
    )
    assert "several sheets" in refusal(load_lexicon, workbook("c.xlsx", WORDS, WORDS))
    assert len(load_lexicon(workbook("d.xlsx", [["Notes"]], WORDS, change=hide_first))) == 2


def test_a_damaged_or_enormous_workbook_is_refused(workbook, write, refusal, monkeypatch):
    whole = Path(workbook("l.xlsx", WORDS)).read_bytes()
    assert "not a whole .xlsx workbook" in refusal(load_lexicon, write("cut.xlsx", whole[: len(whole) // 2]))
    assert "not a whole .xlsx" in refusal(load_lexicon, rewritten(workbook("x.xlsx", WORDS), b"</sheetData>", b""))
    monkeypatch.setattr(workbooks, "MAX_ROWS", 100)
    far = rewritten(workbook("far.xlsx", WORDS), b'<row r="2"', b'<row r="99999999999"')
    assert "passes the limit of 100 rows" in refusal(load_lexicon, far)
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_BYTES", 100)
    assert "passes the limit of 100 bytes" in refusal(load_lexicon, write("big.xlsx", whole))


def test_a_workbook_is_written_as_text(tmp_path):
    write_table(tmp_path / "t.XLSX", ["word", "cost"], [("=1+1", 0.5), ("#N/A", 7), ("007", None)])
    cells = [cell for row in load_workbook(tmp_path / "t.XLSX").active.rows for cell in row if cell.value]
    assert [cell.value for cell in cells] == ["word", "cost", "=1+1", "0.5000", "#N/A", "7", "007"]
    assert {cell.data_type for cell in cells} == {"s"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [([["a\x01"]], "control character"), ([["a" * 40_000]], "32,767 characters"), ([["a"]] * 5, "at most 5 rows")],
)
def test_what_a_workbook_cannot_hold_is_refused(tmp_path, refusal, monkeypatch, rows, message):
    monkeypatch.setattr(workbooks, "MAX_ROWS", 5)
    assert message in refusal(write_table, tmp_path / "t.xlsx", ["word"], rows)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nr: {probability: 0,7}", "g:2: a number needs a decimal point"),
        ("r: {a: 0,25, b: on}", "a number needs a decimal point"),
        ("r: {note: short, then long}", "'then long' has no value"),
        ("phones: [i:, u:]", "write the length mark ː"),
        ("phones: [a, i: , u]", "write the length mark ː"),
        ("phones:\n  - a\n  - i:\n", "g:3: i: is not text here"),
        ("phones: i: u:", "write the length mark ː"),
        ("phones:\xa0english\nrules: {}", "g:1: YAML needs a plain space"),
        ("phones: [a, ?, b]", "in double quotes"),
    ],
)
def test_yaml_that_means_something_else_names_the_cause(refusal, text, message):
    assert message in refusal(parse_document, text, "g")


def test_a_decimal_comma_on_a_line_of_its_own(fstc, write):
    grammar = write("g.yaml", 'phones: english\nrules:\n  r:\n    rewrite: "θ -> s"\n    probability: 0,7\n')
    assert "g.yaml:5: rules.r.probability: a number needs a decimal point" in fstc("check", grammar, code=1).stderr
