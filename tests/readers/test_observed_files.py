"""TextGrids as Praat saves them, and the speakers of files and folders."""

import pytest

from fstcompile import read_observations, read_recordings

WORDS, PHONES = ("words", [(0, 2, "the")]), ("phones", [(0, 1, "ð"), (1, 2, "ə")])
TABLE = "word,observed\nthe,ðə\n"


def grid(*tiers):
    """In the short format."""
    lines = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "", -1, 9, "<exists>", len(tiers)]
    for name, intervals in tiers:
        lines += ['"IntervalTier"', f'"{name}"', -1, 9, len(intervals)]
        lines += [value for start, end, label in intervals for value in (start, end, f'"{label}"')]
    return "\n".join(map(str, lines)) + "\n"


def one_a_second(labels):
    return [(at, at + 1, label) for at, label in enumerate(labels)]


LONG = """File type = "ooTextFile"
Object class = "TextGrid"

xmin = -0.5
xmax = 2
tiers? <exists>
size = 3
item []:
    item [1]:
        class = "TextTier"
        name = "words"
        xmin = -0.5
        xmax = 2
        points: size = 1
        points [1]:
            number = 1
            mark = "a ""note"" of
two lines, with xmin = 3 ! and item [2]:"
    item [2]:
        class = "IntervalTier"
        name = "Words"
        xmin = -0.5
        xmax = 2
        intervals: size = 1
        intervals [1]:
            xmin = -0.5
            xmax = 2
            text = "the"
    item [3]:
        class = "IntervalTier"
        name = "phones"
        xmin = -0.5
        xmax = 2
        intervals: size = 2
        intervals [1]:
            xmin = -0.5
            xmax = 5e-05
            text = "ð"
        intervals [2]:
            xmin = 5e-05
            xmax = 2
            text = "ə"
"""
CHRONOLOGICAL = """"Praat chronological TextGrid text file"
0 2   ! Time domain.
2   ! Number of tiers.
"IntervalTier" "words" 0 2
"IntervalTier" "phones" 0 2
1 0 2
  "the"
2 0 1
  "ð"
2 1 2
  "ə"
"""


@pytest.mark.parametrize(
    "content",
    [
        LONG,
        LONG.replace("\n", "\r\n").encode("utf-16"),
        CHRONOLOGICAL,
        grid(WORDS, PHONES).rstrip(),
        grid(WORDS, ("phonemes", [(0, 2, "ði")]), PHONES),
        grid(("notes", []), ("notes", []), WORDS, ("phones", []), PHONES, PHONES),
    ],
)
def test_every_way_to_save_a_textgrid_gives_the_same_row(write, content):
    heard = read_observations(write("anna.TextGrid", content))
    assert (heard.speakers, heard.words, heard.observed.texts()) == (["anna"], ["the"], ["ð ə"])


@pytest.mark.parametrize("text", [LONG, grid(WORDS, PHONES)])
def test_a_textgrid_cut_anywhere_is_refused(write, refusal, text):
    for length in range(60, len(text) - 1, 3):
        assert "cut.TextGrid:" in refusal(read_observations, write("cut.TextGrid", text[:length]))
    assert "cut short" in refusal(read_observations, write("cut.TextGrid", text[:-3]))


def test_a_wrong_size_or_two_unnamed_speakers_are_refused(write, refusal):
    short = write("a.TextGrid", LONG.replace("size = 2", "size = 1"))
    assert "goes on after its last tier" in refusal(read_observations, short)
    two = grid(WORDS, PHONES, ("words", [(3, 4, "a")]), ("phones", [(3, 4, "ə")]))
    assert "name each speaker's" in refusal(read_observations, write("b.TextGrid", two))


def test_words_with_unknown_phones_are_left_out_and_listed(fstc, write):
    words = [(0, 2, "thin"), (2, 4, "it"), (4, 5, "<unk>"), (5, 6, "zorb")]
    phones = one_a_second(["TH,err,s", "N", "IH1,IY*,s", "T", "spn", "spn"])
    path = write("anna.TextGrid", grid(("words", words), ("phones", phones)))
    heard = read_observations(path)
    assert (heard.words, heard.observed.texts()) == (["it"], ["i t"])
    assert [error.cause.partition(":")[0] for error in heard.skipped] == ["thin", "<unk>", "zorb"]
    printed = fstc("score", path, "--reference", write("words.tsv", "it\tɪ t\n")).stderr
    assert "anna.TextGrid:15: thin: the label 'err' does not say what was heard" in printed


@pytest.fixture
def folder(write, workbook, tmp_path):
    def folder(names):
        for name in names.split():
            if name.endswith(".xlsx"):
                workbook(f"data/{name}", [line.split(",") for line in TABLE.split()])
            else:
                write(f"data/{name}", grid(WORDS, PHONES) if name.endswith("Grid") else TABLE)
        return tmp_path / "data"

    return folder


@pytest.mark.parametrize(
    ("names", "speakers"),
    [
        ("anna.tsv jens.csv kim.xlsx lou.txt mo.TextGrid", "anna jens kim lou mo"),
        ("anna.csv .anna.csv ~$anna.csv", "all"),
        ("2024/anna.TextGrid 2024/jens.TextGrid 2025-03/anna.TextGrid", "anna jens anna"),
        ("2024/anna/1.TextGrid 2024/jens/1.TextGrid", "anna jens"),
        ("anna/a1.TextGrid anna/a2.TextGrid jens/b1.csv", "anna anna jens"),
        ("anna/list.TextGrid anna/story.TextGrid jens/story.TextGrid", "anna anna jens"),
        ("2001/020010011.TextGrid 2001/020010012.TextGrid", "2001 2001"),
        ("O%2FB/1.TextGrid", "O/B"),
    ],
)
def test_every_speaker_of_a_folder_is_read(folder, names, speakers):
    assert read_observations(folder(names)).speakers == speakers.split()


def test_files_of_one_name_are_told_apart_by_their_folders(folder):
    data = folder("anna/1.TextGrid jens/1.TextGrid")
    assert read_observations(sorted(data.rglob("*.TextGrid"))).speakers == ["anna", "jens"]
    assert read_observations([data / "anna", data / "jens"]).speakers == ["anna", "jens"]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("german/anna.TextGrid german/jens.TextGrid", "'anna' and 'jens' may be two speakers"),
        ("german/anna/1.csv german/jens/1.csv", "'anna' and 'jens' may be two speakers"),
        ("anna.csv anna.xlsx", "the rows of the speaker 'anna' are also in"),
    ],
)
def test_a_folder_in_doubt_is_refused(folder, refusal, names, message):
    assert message in refusal(read_observations, folder(names))


def test_other_files_are_passed_over_but_a_misnamed_column_is_not(folder, write, refusal, capsys):
    write("data/speakers.tsv", "speaker\tl1\nanna\tgerman\n")
    write("data/README.txt", "Recorded in May.\n")
    assert read_observations(folder("anna.csv jens.csv")).speakers == ["anna", "jens"]
    assert "speakers.tsv, which has no columns word and observed" in capsys.readouterr().err
    write("data/kim.csv", "word,heard\nthe,zə\n")
    assert "kim.csv:1: no header row" in refusal(read_observations, folder(""))


def test_a_lexicon_with_the_headword_observed_is_no_table(fstc, write):
    reference = write("words.tsv", "observed\tə b z ɝ v d\nthe\tð ə\n")
    assert fstc("score", write("o.csv", TABLE), "--reference", reference).stdout.endswith("all\t0.0000\n")


@pytest.mark.parametrize("heading", ["Student", "learner", "Name"])
def test_a_class_is_not_pooled_because_its_column_has_another_heading(write, heading):
    heard = write("heard.csv", f"{heading},word,observed\nLi,the,ðə\nLi,a,ə\nBo,the,zə\n")
    assert read_observations(heard).speakers == ["Li", "Li", "Bo"]
    listing = write("class.csv", f"{heading},audio\nLi,1.wav\nLi,2.wav\nBo,3.wav\n")
    assert [recording.speaker for recording in read_recordings(listing)] == ["Li", "Li", "Bo"]


def test_names_that_never_repeat_are_not_speakers(write):
    recordings = read_recordings(write("class.csv", "name,audio\nfirst,1.wav\nsecond,2.wav\n"))
    assert {recording.speaker for recording in recordings} == {"all"}


def test_a_path_to_a_recording_may_have_backslashes(write):
    sound = write("Week 1/li.wav", b"")
    assert str(read_recordings(write("class.csv", "audio,text\nWeek 1\\li.wav,the\n"))[0].path) == sound


def test_recordings_in_place_of_transcriptions_lead_to_align(write, refusal):
    assert "run `fstc align`" in refusal(read_observations, write("class.csv", "audio,text\n1.wav,the\n"))


def test_a_recordings_text_may_be_headed_sentence(write):
    assert read_recordings(write("class.csv", "Audio,Sentence\n1.wav,We think.\n"))[0].text == "We think."
    assert read_recordings(write("both.csv", "audio,sentence,text\n1.wav,7,We think.\n"))[0].text == "We think."
