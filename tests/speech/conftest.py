import shutil
import subprocess

import pytest

GRAMMAR = """
phones: english
lexicon: cmudict
rules:
  th-as-s: {rewrite: "θ -> s", probability: 0.5}
  sheep-for-ship: {rewrite: "ɪ -> i / _ p", probability: 0.5}
"""


@pytest.fixture(scope="session")
def say(tmp_path_factory):
    """The path of a recording in which espeak-ng says some text."""
    pytest.importorskip("pocketsphinx")
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng makes the audio for this test")
    folder, made = tmp_path_factory.mktemp("audio"), {}

    def say(text, voice="en-us"):
        if (text, voice) not in made:
            made[text, voice] = path = folder / f"{len(made)}.wav"
            subprocess.run(["espeak-ng", "-v", voice, "-s", "140", "-w", path, text], check=True)
        return made[text, voice]

    return say


@pytest.fixture
def listing(write):
    """Write a table of recordings from (speaker, audio, text)."""

    def listing(*rows):
        return write(
            "recordings.tsv", "".join("\t".join(map(str, r)) + "\n" for r in [("speaker", "audio", "text"), *rows])
        )

    return listing


@pytest.fixture
def grammar(write):
    return write("accent.yaml", GRAMMAR)


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    monkeypatch.setenv("FSTC_THREADS", "1")
