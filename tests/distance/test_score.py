import math

import pytest
from praatio import textgrid

import fstcompile
from fstcompile import FstcError, read_observations, score

LEXICON = "think\tθ ˈɪ ŋ k\nthe\tð ə\nthe\tð ˈi\n"
OBSERVED = "speaker\tl1\tword\tobserved\nann\ten\tThink\tθɪŋk\nann\ten\tthe\tði\nbo\tde\tthink\tsɪŋk\nbo\tde\tthe\tðə\n"


def save_grid(path, words, phones, prefix=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    grid = textgrid.Textgrid()
    grid.addTier(textgrid.IntervalTier(prefix + "words", words, 0, 9))
    grid.addTier(textgrid.IntervalTier(prefix + "phones", [(at, at + 1, p) for at, p in enumerate(phones)], 0, 9))
    grid.save(str(path), "long_textgrid", includeBlankSpaces=True)
    return path


def test_against_a_lexicon_the_nearest_pronunciation_counts_and_unmarked_stress_does_not(write):
    found = score(write("o.tsv", OBSERVED), write("words.tsv", LEXICON))
    assert found == [("ann", 0, 2), ("bo", pytest.approx(math.sqrt(fstcompile.compare("s", "θ").cost) / 2), 2)]


def test_a_form_that_more_reference_speakers_use_is_nearer():
    def said(*forms):
        return [{"speaker": form, "word": "the", "observed": form} for form in forms]

    usual, rare, foreign = score(said("ðə", "ði", "zi"), said(*["ðə"] * 9, "ði"))
    assert 0 == usual.distance < rare.distance < foreign.distance
    assert score(said("ðə"), said("ðə", "ðə"))[0].distance == 0


def test_each_of_the_commonest_forms_counts_as_none():
    rows = [{"speaker": form, "word": "the", "observed": form} for form in ("ðə", "ðɪ", "da")]
    assert [found.distance for found in score(rows, rows)] == [0, 0, 0]


def test_edits_are_counted_against_speakers_unless_a_metric_is_named():
    def apart(form, *metric):
        rows = ([{"speaker": "s", "word": "tip", "observed": said}] for said in (form, "tɪp"))
        return score(*rows, *metric)[0].distance ** 2

    for form, edits in (("tʰɪp", 0.5), ("tip", 1), ("tʰip", 1.5)):
        assert (apart(form, "default"), apart(form)) == pytest.approx((fstcompile.compare(form, "tɪp").cost, edits / 4))


def test_command_groups_and_says_what_it_left_out(fstc, rows, write):
    observed = write("o.tsv", OBSERVED + "bo\tde\tzib\tzɪp\nbo\tde\tthe\t\n")
    result = fstc("score", observed, "--reference", write("words.tsv", LEXICON))
    assert rows(result.stdout)[0] == {"speaker": "ann", "distance": "0.0000"}
    assert "o.tsv:6: unknown word 'zib' in" in result.stderr
    assert "1 row with an empty" in result.stderr
    by_language = rows(fstc("score", observed, "--reference", observed, "--by", "l1").stdout)
    assert [row["l1"] for row in by_language] == ["en", "de"]
    assert "unknown word" in fstc("score", observed, "--reference", write("w.tsv", "cat\tk æ t\n"), code=1).stderr


def test_a_bad_row_is_an_error_or_is_skipped(write):
    path = write("o.tsv", OBSERVED + "bo\tde\tthe\tð?\nbo\tde\tthe\tð(ə)\nbo\tde\tthe\tzə\n")
    with pytest.raises(FstcError, match=r"o.tsv:6: the: cannot read"):
        read_observations(path)
    kept = read_observations(path, skip_bad=True)
    assert [error.place.line for error in kept.skipped] == [6, 7]
    assert (kept.observed[4], kept.place(4).line, kept["L1"][4]) == (("z", "ə"), 8, "de")


def test_textgrids_take_their_speaker_from_the_tier_the_folder_or_the_file(tmp_path):
    words = [(0, 2, "the"), (3, 7, "think")]
    save_grid(tmp_path / "ann" / "1.TextGrid", words, ["DH", "AH0", "sp", "TH,S,s", "IH1", "NG", "K,sil,d"])
    save_grid(tmp_path / "bo.TextGrid", words[:1], ["z", "ə"])
    save_grid(tmp_path / "talk.TextGrid", words[:1], ["d", "i"], "cy - ")
    found = read_observations(tmp_path)
    assert list(zip(found.speakers, found.words, found.observed.texts(), strict=True)) == [
        ("ann", "the", "ð ə"),
        ("ann", "think", "s ˈɪ ŋ"),
        ("bo", "the", "z ə"),
        ("cy", "the", "d i"),
    ]


def test_a_bad_textgrid_names_the_cause(tmp_path, write):
    with pytest.raises(FstcError, match="'s' at 2 s lies in no word"):
        read_observations(save_grid(tmp_path / "a.TextGrid", [(0, 2, "the")], ["ð", "ə", "s"]))
    with pytest.raises(FstcError, match="named words and phones"):
        read_observations(save_grid(tmp_path / "a.TextGrid", [(0, 2, "the")], ["ð", "ə"], "my "))
    with pytest.raises(FstcError, match=r"b\.TextGrid: not a TextGrid"):
        read_observations(write("b.TextGrid", "hello"))
