"""Alignment and grading of synthetic speech, beside PocketSphinx's own two-pass alignment."""

import random
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.measure import FSTC, Row, best_time, process
from fstcompile.io.tables import write_table
from fstcompile.observed.recordings import Recording
from fstcompile.speech.audio import MAX_SECONDS, SAMPLE_RATE, extra, read_audio
from fstcompile.speech.sphinx.engine import decode, new_decoder

SPEAKERS, SENTENCES, WORDS = 20, 10, 8
REAL_TIME_TARGET, NEURAL_TARGET = 40, 12
NEURAL_RECORDINGS = 100


def speak(text: str, path: Path, voice: str = "en-us", speed: int = 140) -> None:
    subprocess.run(["espeak-ng", "-v", voice, "-s", str(speed), "-w", path, "--stdin"], input=text.encode(), check=True)


def _pocketsphinx(recordings: Sequence[Recording]) -> None:
    """Phone times as its documentation gets them: a pass for the words, and another for the states."""
    decoder = new_decoder(dict=extra("pocketsphinx").get_model_path("en-us/cmudict-en-us.dict"), bestpath=False)
    for recording in recordings:
        samples = read_audio(recording.path)
        decoder.set_align_text(recording.text)
        decode(decoder, samples)
        if decoder.hyp():
            decoder.set_alignment()
            decode(decoder, samples)


def _neural(folder: Path, recordings: Sequence[Recording]) -> Iterator[Row]:
    """Whole commands on all cores, with the loading of the model. The long recording is at the limit."""
    sounds = [read_audio(recording.path) for recording in recordings]
    count = int(np.searchsorted(np.cumsum(list(map(len, sounds))), MAX_SECONDS * SAMPLE_RATE))
    extra("soundfile").write(folder / "long.wav", np.concatenate(sounds[:count]), SAMPLE_RATE)
    some, long, untold = (folder / f"{name}.tsv" for name in ("some", "long", "untold"))
    write_table(some, ("audio", "text"), [(r.path.name, r.text) for r in recordings[:NEURAL_RECORDINGS]])
    write_table(long, ("audio", "text"), [("long.wav", " ".join(r.text for r in recordings[:count]))])
    write_table(untold, ("audio",), [("long.wav",)])
    fstcompile.align_recordings([recordings[0]._replace(text="")], "zh-en", model="wav2vec2")  # fills the caches
    for about, table, used, setting in (
        (f"{NEURAL_RECORDINGS} recordings", some, NEURAL_RECORDINGS, ""),
        (f"{NEURAL_RECORDINGS} recordings in float32", some, NEURAL_RECORDINGS, "1"),
        ("one recording", long, count, ""),
        ("one recording with no text", untold, count, ""),
    ):
        seconds, options = sum(map(len, sounds[:used])) / SAMPLE_RATE, ("--model", "wav2vec2", "--grammar", "zh-en")
        time, memory = process("env", f"FSTC_FLOAT32={setting}", *FSTC, "align", table, *options, repeats=1)
        work = f"`fstc align {' '.join(options)}`, {about}, {seconds:.0f} s"
        yield Row(work, time, "real time", seconds, NEURAL_TARGET, memory)


def run() -> Iterator[Row]:
    if not shutil.which("espeak-ng"):
        return
    chance = random.Random(0)
    known = Path(extra("pocketsphinx").get_model_path("en-us/cmudict-en-us.dict")).read_text().splitlines()
    cmudict = fstcompile.load_lexicon("cmudict")
    sample = (line.split()[0] for line in chance.sample(known, 2000))
    words = [word for word in sample if word.isalpha() and len(word) < 7 and word in cmudict]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = []
        for at in range(SPEAKERS * SENTENCES):
            speaker, text = at // SENTENCES, " ".join(chance.sample(words, WORDS))
            speak(text, folder / f"{at}.wav", speed=110 + 3 * speaker)
            rows.append((speaker, f"{at}.wav", text, speaker))
        table, one, model = folder / "all.tsv", folder / "one.tsv", folder / "model.json"
        for path, listed in ((table, rows), (one, rows[:1])):
            write_table(path, ("speaker", "audio", "text", "rating"), listed)
        recordings = fstcompile.read_recordings(table)
        seconds = sum(len(read_audio(recording.path)) for recording in recordings) / SAMPLE_RATE
        about = f"{len(rows)} recordings, {seconds:.0f} s"

        fstcompile.align_recordings(recordings[:2], "zh-en")  # fills the caches
        peer = best_time(lambda: _pocketsphinx(recordings), 1)
        time, memory = process(*FSTC, "align", one)
        yield Row("`fstc align`, one recording", time, megabytes=memory)
        time, memory = process("env", "FSTC_THREADS=1", *FSTC, "align", table, repeats=1)
        yield Row(f"`fstc align`, {about}, one core", time, "PocketSphinx", peer, 2, memory)
        time, _ = process(*FSTC, "align", table, repeats=1)
        yield Row(f"`fstc align`, {about}, all cores", time, "PocketSphinx", peer, 2)
        time, _ = process(*FSTC, "align", table, "--grammar", "zh-en", repeats=1)
        yield Row(f"`fstc align --grammar zh-en`, {about}, all cores", time)
        train = (*FSTC, "grade", "train", table, "--ratings", table, "-o", model)
        time, memory = process("env", "FSTC_THREADS=1", *train, repeats=1)
        yield Row(f"`fstc grade train`, {about}, one core", time, "real time", seconds, REAL_TIME_TARGET, memory)
        time, _ = process(*FSTC, "grade", "predict", model, table, repeats=1)
        yield Row(f"`fstc grade predict`, {about}, all cores", time, "real time", seconds, REAL_TIME_TARGET)
        yield from _neural(folder, recordings)
