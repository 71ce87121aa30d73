"""Whatever stops a command, the file that it was to replace stays whole, and nothing is left beside it."""

import resource
import signal
import subprocess
import sys
import time

import pytest

import fstcompile

FSTC = [sys.executable, "-m", "fstcompile"]


@pytest.fixture
def long_job(write):
    grammar = write("g.yaml", 'phones: english\nrules: {r: {rewrite: "V -> ə", optional: true}}')
    return [*FSTC, "apply", grammar, "--lexicon", "cmudict", "-n", "20"]


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "out" / "old.far"
    path.parent.mkdir()
    path.write_text("old")
    yield path
    assert [file.name for file in path.parent.iterdir()] == [path.name]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal(long_job, old, stop):
    def listen():  # a shell starts background jobs with Ctrl-C ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*long_job, "-o", old], stderr=subprocess.PIPE, preexec_fn=listen) as job:
        while job.poll() is None and not any(file.stat().st_size > 3 for file in old.parent.iterdir()):
            time.sleep(0.005)
        job.send_signal(stop)
        assert b"Traceback" not in job.stderr.read()
    assert job.returncode != 0 and old.read_text() == "old"


@pytest.mark.parametrize("command", [["compile", "de-en"], ["apply", "de-en", *["think"] * 99]])
def test_a_full_disk(old, command):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    subprocess.run([*FSTC, *command, "-o", "/dev/null"], check=True, capture_output=True)  # fills the caches
    job = subprocess.run([*FSTC, *command, "-o", old], capture_output=True, text=True, preexec_fn=limit)
    assert job.returncode == 1 and "cannot write" in job.stderr and "Traceback" not in job.stderr
    assert old.read_text() == "old"


def test_a_closed_pipe(long_job):
    with subprocess.Popen(long_job, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as job:
        assert job.stdout.readline().startswith(b"word")
        job.stdout.close()
        assert b"Error" not in job.stderr.read()


def test_processes_that_share_a_cache_and_an_output(write, old, tmp_path, monkeypatch):
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path / "cache"))
    grammar = write("g.yaml", 'phones: a\nrules: {r: "a -> e"}')
    jobs = [subprocess.Popen([*FSTC, "compile", grammar, "-o", old]) for _ in range(3)]
    assert [job.wait() for job in jobs] == [0, 0, 0]
    assert fstcompile.load(old).apply("a") == fstcompile.load(grammar).apply("a")
