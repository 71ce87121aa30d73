import itertools
import sys
from pathlib import Path

import numpy as np
import pytest

import fstcompile
from fstcompile.observed import recordings
from fstcompile.speech.audio import read_audio
from fstcompile.speech.sphinx import engine
from fstcompile.speech.sphinx.gaussians import english_model
from fstcompile.speech.sphinx.network import best_path, sentence_network

soundfile = pytest.importorskip("soundfile")

SENTENCE = "we think the ship is open"


def test_the_variant_that_was_spoken_is_chosen(fstc, rows, say, listing, grammar):
    table = listing(("ann", say(SENTENCE), SENTENCE), ("bo", say("we sink the sheep is open"), SENTENCE))
    found = {(r["speaker"], r["word"]): r for r in rows(fstc("align", table, "--grammar", grammar).stdout)}
    assert [found[speaker, "ship"]["observed"] for speaker in ("ann", "bo")] == ["ʃ ˈɪ p", "ʃ ˈi p"]
    assert [found[speaker, "think"]["observed"] for speaker in ("ann", "bo")] == ["θ ˈɪ ŋ k", "s ˈɪ ŋ k"]
    assert found["bo", "think"]["canonical"] == "θ ˈɪ ŋ k"


def test_only_variants_that_are_often_heard_join_the_lexicon(fstc, say, listing, grammar, write, tmp_path):
    lexicon = write("l.tsv", "We\tw ˈi\nthink\tθ ˈɪ ŋ k\nthe\tð ə\nship\tʃ ˈɪ p\nis\tˈɪ z\nopen\tˈoʊ p ə n\n")
    readings = ["we sink the sheep is open"] * 2 + ["we sink the ship is open"]
    table = listing(*(("bo", say(reading), SENTENCE) for reading in readings))
    grammar = write("dental.yaml", Path(grammar).read_text().replace("-> s", "-> s̪"))
    fstc("align", table, "--grammar", grammar, "--lexicon", lexicon, "--heard-lexicon", tmp_path / "heard.tsv")
    assert (tmp_path / "heard.tsv").read_text() == (tmp_path / "l.tsv").read_text() + "think\ts ˈɪ ŋ k\n"


def test_a_phone_that_the_model_hears_with_its_neighbour_shares_its_time(say, listing, write):
    grammar = write("g.yaml", "phones: english\nopen: true\n")
    lexicon = write("l.tsv", "over\tʔ ˈoʊ v ə ɐ\n")
    aligned = fstcompile.align_recordings(listing(("bo", say("over"), "over")), grammar, lexicon=lexicon)
    (word,) = aligned.recordings[0].words
    assert word.phones == ("ʔ", "ˈoʊ", "v", "ə", "ɐ")
    assert np.diff(word.bounds).min() > 0
    assert len(word.bounds) - 1 == len(word.scores) == len(word.usual) == 5


def test_a_textgrid_is_not_written_over_an_input(say, listing, write, tmp_path):
    lexicon = write(f"grids/bo/{say('we').stem}.TextGrid", "we\tw ˈi\n")
    aligned = fstcompile.align_recordings(listing(("bo", say("we"), "we")), lexicon=lexicon)
    with pytest.raises(fstcompile.FstcError, match="is an input"):
        aligned.write_textgrids(tmp_path / "grids")


def test_a_long_recording_is_aligned_as_its_parts_are(say, listing, tmp_path):
    samples, rate = soundfile.read(say(SENTENCE))
    soundfile.write(tmp_path / "long.wav", np.tile(samples, 15), rate)
    (aligned,) = fstcompile.align_recordings(listing(("ann", "long.wav", f"{SENTENCE} " * 15))).recordings
    starts = [word.bounds[0] for word in aligned.words if word.word == "ship"]
    assert np.diff(starts) == pytest.approx([100 * len(samples) / rate] * 14, abs=3)


def test_textgrids_and_table_read_back_as_the_same_observations(fstc, say, listing, grammar, tmp_path):
    table = listing(("bo", say("we sink the sheep is open"), 'We think: "the ship is open!"'))
    fstc("align", table, "--grammar", grammar, "--textgrids", tmp_path / "grids", "-o", tmp_path / "heard.tsv")
    grids, heard = (fstcompile.read_observations(tmp_path / name) for name in ("grids", "heard.tsv"))
    assert grids.words == heard.words == ["We", "think", "the", "ship", "is", "open"]
    assert (grids.speakers, grids.observed.texts()) == (heard.speakers, heard.observed.texts())
    assert grids.canonical.texts() == heard.canonical.texts()


def test_names_cannot_leave_the_folder_or_overwrite_each_other(say, listing, tmp_path):
    table = listing(*[("../ann", say(SENTENCE), SENTENCE)] * 2)
    fstcompile.align_recordings(table).write_textgrids(tmp_path / "grids")
    written = sorted(str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*.TextGrid"))
    stem = say(SENTENCE).stem
    assert written == [f"grids/%2E.%2Fann/{stem}.TextGrid", f"grids/%2E.%2Fann/{stem}~2.TextGrid"]


def test_times_agree_with_pocketsphinx_itself(say, listing):
    decoder = engine.new_decoder(dict=engine.extra("pocketsphinx").get_model_path("en-us/cmudict-en-us.dict"))
    decoder.set_align_text(SENTENCE)
    engine.decode(decoder, read_audio(say(SENTENCE)))
    theirs = [segment.start_frame for segment in decoder.seg() if segment.word[0].isalpha()]
    (aligned,) = fstcompile.align_recordings(listing(("ann", say(SENTENCE), SENTENCE))).recordings
    assert [word.bounds[0] for word in aligned.words] == pytest.approx(theirs, abs=3)


@pytest.mark.parametrize(("rate", "channels", "suffix"), [(44100, 2, "flac"), (48000, 2, "ogg"), (8000, 1, "wav")])
def test_any_usual_rate_and_stereo(say, listing, tmp_path, rate, channels, suffix):
    samples, own = soundfile.read(say(SENTENCE))
    resampled = engine.extra("soxr").resample(samples, own, rate)
    soundfile.write(tmp_path / f"a.{suffix}", np.column_stack([resampled] * channels) / 2, rate)
    aligned = fstcompile.align_recordings(listing(("ann", say(SENTENCE), SENTENCE), ("bo", f"a.{suffix}", SENTENCE)))
    first, second = ([word.bounds[0] for word in one.words] for one in aligned.recordings)
    assert second == pytest.approx(first, abs=8)


def test_bad_recordings_are_listed_and_the_rest_go_on(fstc, rows, say, listing, write, tmp_path):
    write("text.wav", "not sound")
    soundfile.write(tmp_path / "silent.wav", np.zeros(16000), 16000)
    soundfile.write(tmp_path / "long.wav", np.zeros(301 * 4000), 4000)
    causes = {
        ("absent.wav", "we"): "cannot read: No such file",
        ("text.wav", "we"): "cannot read as WAV",
        ("silent.wav", "we"): "the recording is silent",
        ("long.wav", "we"): "the limits are 300 s",
        (say("we"), "we zzyzzx"): "the lexicon lacks 'zzyzzx'",
        (say("we"), "..."): "the text has no words",
        (say("we"), f"{SENTENCE} " * 10): "cannot be aligned",
    }
    result = fstc("align", listing(*(("ann", *row) for row in causes), ("bo", say("we"), "we")), "--no-guess")
    assert [row["speaker"] for row in rows(result.stdout)] == ["bo"]
    listed = [line for line in result.stderr.splitlines() if line.startswith("skipped")]
    for number, (line, ((audio, _), cause)) in enumerate(zip(listed, causes.items(), strict=True), 2):
        assert f"recordings.tsv:{number}: {audio}: {cause}" in line


def test_a_word_that_the_lexicon_lacks_is_guessed_and_a_number_is_read(fstc, rows, say, listing, grammar):
    table = listing(("ann", say("we think Blickton has two"), "We think Blickton has 2."))
    for options in ([], ["--grammar", grammar]):
        result = fstc("align", table, *options)
        assert [row["word"] for row in rows(result.stdout)] == ["We", "think", "Blickton", "has", "two"]
        assert "guessed Blickton: b l ˈɪ k t ə n" in result.stderr


def test_it_is_an_error_if_no_recording_can_be_used(fstc, say, listing, tmp_path):
    result = fstc("align", listing(("ann", "absent.wav", "we")), "-o", tmp_path / "out.tsv", code=1)
    assert "recordings.tsv:2: no recording can be used" in result.stderr
    assert not (tmp_path / "out.tsv").exists()


def test_speakers_columns_are_joined(fstc, rows, say, listing, write):
    table = listing(("ann", say("we"), "we"))
    joined = fstc("align", table, "--speakers", write("s.csv", "speaker,L1\nann,thai\n"))
    assert rows(joined.stdout)[0]["l1"] == "thai"
    refused = fstc("align", table, "--speakers", write("s.csv", "speaker,L1\nbo,thai\n"), code=1)
    assert "recordings.tsv:2: the speaker 'ann' is not in" in refused.stderr


@pytest.mark.parametrize("command", ["align", "acoustics", "recognise"])
def test_a_missing_extra_says_how_to_install_it(fstc, listing, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    assert 'pip install ".[audio]"' in fstc(command, listing(("ann", "a.wav", "we")), code=1).stderr


def test_workers_and_order_do_not_change_the_result(say, listing, monkeypatch):
    texts = [SENTENCE, "we", "we sink the sheep is open"]
    listed = fstcompile.read_recordings(listing(*(("ann", say(text), text) for text in texts)))
    alone = [list(fstcompile.align_recordings([recording]).rows()) for recording in listed]
    assert list(fstcompile.align_recordings(listed).rows()) == list(itertools.chain(*alone))
    monkeypatch.setenv("FSTC_THREADS", "2")
    monkeypatch.setattr(recordings, "WORDS_IN_JOB", 1)
    for row, expected in zip(fstcompile.align_recordings(listed).rows(), itertools.chain(*alone), strict=True):
        assert row == expected | {"score": pytest.approx(expected["score"], abs=1e-3)}


@pytest.mark.parametrize("seed", range(5))
def test_the_search_recovers_a_planted_path(say, seed):
    model, random = english_model(), np.random.default_rng(seed)
    words = [[(tuple(random.choice(np.arange(2, 30), size)), 0.0) for size in (1, 2, 3)] for _ in range(4)]
    network = sentence_network(model, words)
    node, planted = 0, []
    while node != 1:
        planted.append(random.choice(np.flatnonzero((network.source == node) & (network.word >= 0))))
        node = network.target[planted[-1]]
    lengths = random.integers(1, 4, 3 * len(planted))
    states = np.repeat(model.sequences[network.sequence[planted]].ravel(), lengths)
    senones = np.unique(model.sequences[network.sequence])
    path = best_path(model, network, senones, np.where(states[:, None] == senones, 0, -100).astype(np.float32))
    assert network.sequence[path.arcs].tolist() == network.sequence[planted].tolist()
    assert path.bounds[1:].tolist() == np.cumsum(lengths)[2::3].tolist()


def test_a_recording_with_no_text_is_recognised_first(fstc, rows, say, listing, write):
    lexicon = write("l.tsv", "open\tˈoʊ p ə n\nseven\ts ˈɛ v ə n\nmachine\tm ə ʃ ˈi n\n")
    table = listing(("ann", say("seven"), "seven"), ("bo", say("open machine"), ""), ("cy", "absent.wav", ""))
    result = fstc("align", table, "--lexicon", lexicon)
    assert [row["word"] for row in rows(result.stdout)] == ["seven", "open", "machine"]
    assert "recognised first: 2" in result.stderr and "recordings.tsv:4: absent.wav" in result.stderr
