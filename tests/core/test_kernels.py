"""Every kernel gives the same interpreted and compiled, and runs whatever has become of its cache."""

import copy
import os
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import fstcompile
from fstcompile.compiler import compose
from fstcompile.g2p import network
from fstcompile.kernels import Kernel, Vector
from fstcompile.native.signature import adapted
from fstcompile.speech.sphinx import network as search
from fstcompile.warming import all_kernels

GRAMMAR = """
phones: english
lexicon: words.tsv
rules:
  th: {rewrite: "θ -> s | t", probability: 0.6}
  o: "ə<o> -> ɔ"
  loss: {rewrite: "ə -> ∅", probability: 0.2}
  support: {rewrite: "∅ -> ə / [-sonorant] _ #", probability: 0.3}
  devoicing: "[-sonorant] -> [-voice] / _ #"
accents:
  plain: {}
  fixed: {rules: {devoicing: on}}
  free: {parent: fixed, rules: {th: on, o: on, loss: on, support: on}}
"""
SAID = {
    "think": ("θ ˈɪ ŋ k", "s ˈɪ ŋ k ə"),
    "thick": ("θ ˈɪ k", "s ˈɪ k"),
    "thin": ("θ ˈɪ n", "t ˈɪ n"),
    "thief": ("θ ˈi f", "s ˈi f"),
    "method": ("m ˈɛ θ ə d", "m ˈɛ s ɔ t"),
    "lemon": ("l ˈɛ m ə n", "l ˈɛ m n"),
    "bad": ("b ˈæ d", "b ˈɛ t"),
    "ride": ("ɹ ˈaɪ d", "ɹ ˈɑ ɪ t"),
    "cheese": ("tʃ ˈi z", "t ʃ ˈi s"),
    "do": ("d ˈu", "d ˈu"),
    "dog": ("d ˈɔ ɡ", "d ˈɔ k"),
}
JOB = """
import numpy as np
from fstcompile.kernels import Kernel, Vector, subroutine

STEP = 1

@subroutine
def every(values):
    return values[::STEP]

@Kernel
def copied(values: Vector[np.int64]):
    return every(values).copy()

print(copied(np.arange(5)).sum())
"""


def assert_same(interpreted, compiled, name):
    if isinstance(interpreted, tuple | list):
        for pair in zip(interpreted, compiled, strict=True):
            assert_same(*pair, name)
    elif np.asarray(compiled).dtype.kind == "f":
        # The network's float32 sums depend on their order, and some come out near zero.
        slack = 1e-6 if name in (network._descend.function.__name__, network._costs.function.__name__) else 0
        np.testing.assert_allclose(interpreted, compiled, rtol=1e-6, atol=slack, err_msg=name)
    else:
        np.testing.assert_array_equal(interpreted, compiled, err_msg=name)


@pytest.fixture
def compared(monkeypatch, tmp_path):
    """The kernels that have run. Each call runs both ways, which must return and write the same."""
    ran, call = set(), Kernel.__call__

    def both_ways(kernel, *arguments):
        copies = copy.deepcopy(arguments)
        interpreted, compiled = kernel.function(*copies), call(kernel, *arguments)
        assert_same((interpreted, copies), (compiled, arguments), kernel.function.__name__)
        ran.add(kernel)
        return compiled

    monkeypatch.setattr(Kernel, "__call__", both_ways)
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path / "cache"))
    return ran


def align_made_up_sound():
    senones = np.arange(12)
    model = SimpleNamespace(phones="abcd", sequences=senones.reshape(4, 3), staying=np.full((4, 3), 0.6))
    likelihoods = np.random.default_rng(0).normal(size=(60, 12)).astype(np.float32)
    assert search.best_path(model, search.phone_loop(model), senones, likelihoods)


def test_every_kernel_gives_the_same_interpreted_and_compiled(compared, fstc, write, monkeypatch, tmp_path):
    """A new kernel needs a job here that reaches it."""
    words = write("words.tsv", "".join(f"{word}\t{form}\n" for word, (form, _) in SAID.items()))
    rows = "".join(f"ann\t{word}\t{form}\t{heard}\n" for word, (form, heard) in SAID.items())
    observed, grammar = write("said.tsv", "speaker\tword\tcanonical\tobserved\n" + rows), write("g.yaml", GRAMMAR)
    fstc("apply", grammar, "--lexicon", words)
    fstc("apply", grammar, "--lexicon", words, "-n", 4)
    fstc("lookup", "ˈsɪŋkə", "ɹɑɪt", "tʃ", "--grammar", grammar, "-n", 3)
    fstc("distance", "θɪŋk", "tsaɪŋ")
    fstc("distance", "--matrix", words)
    aligned = write("aligned.tsv", "a\tb\np a n -\tp a - d\ns a m\ts a b\n")
    fstc("fit-metric", aligned, "--aligned", "-o", tmp_path / "metric.yaml")
    monkeypatch.setattr(network, "_MOST_EPOCHS", 2)
    fstc("g2p", words, "--hold-out", 0, "-o", tmp_path / "model.far")
    fstc("apply", tmp_path / "model.far", "thid", "-n", 2)
    fstc("fit", grammar, observed)
    fstc("diagnose", grammar, observed)
    fstc("learn", observed)
    fstc("derive", grammar, "plain", words, "plain", words)
    fstc("export", grammar, "-f", "mfa", "--lexicon", write("own.dict", "thick\tθ ɪ k\ntide\ttʰ aj d\nkey\tcʰ iː\n"))
    fstcompile.load(grammar).apply_all([form for form, _ in SAID.values()] * 100, "fixed")
    monkeypatch.setattr(compose, "_UNCOUNTED_ARCS", 0)
    monkeypatch.setattr(compose, "STAGE_ARCS", (300, 600))
    fstc("apply", write("staged.yaml", GRAMMAR + "name: staged"), "method")
    align_made_up_sound()
    assert sorted(kernel.function.__name__ for kernel in set(all_kernels().values()) - compared) == []


@pytest.fixture
def job(write, tmp_path):
    """Run a kernel in a new process, after some shell commands, and return whether it had to be compiled."""
    script = write("job.py", JOB)
    environment = os.environ | {"NUMBA_CACHE_DIR": "", "HOME": os.devnull, "FSTC_CACHE": os.devnull, "FSTC_QUIET": ""}

    def job(before=":"):
        command = ["bash", "-c", f'{before}; exec "$@"', "-", sys.executable, script]
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (0, "10\n"), result.stderr
        assert all(line.startswith("fstc: compiling") for line in result.stderr.splitlines())
        return bool(result.stderr)

    return job


def test_a_kernel_runs_with_no_folder_for_its_cache(job, write):
    write("__pycache__", "")
    assert job()


def test_a_kernel_runs_on_a_full_disk_and_leaves_nothing(job, tmp_path):
    assert job("ulimit -f 1")
    assert list((tmp_path / "__pycache__").iterdir()) == []


def test_a_damaged_or_stale_kernel_is_compiled_and_saved_again(job, write, tmp_path):
    assert job()
    (stored,) = (tmp_path / "__pycache__").iterdir()
    whole = stored.read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], whole[:500] + bytes(500) + whole[1000:]):
        stored.write_bytes(damaged)
        assert job()
    assert not job()
    write("job.py", "# edited\n" + JOB)
    assert not job()
    for edited in (JOB.replace("STEP = 1", "STEP = -1"), JOB.replace("[::STEP]", "[STEP:]")):
        write("job.py", edited)
        assert job()


def test_a_compiled_kernel_needs_no_numba_which_still_works_afterwards(job, write):
    job()
    later = "import numba\nassert numba.njit(lambda: np.ones(2))().sum() == 2 and copied(np.arange(3))[2] == 2\n"
    write("job.py", JOB + "import sys\nassert 'numba' not in sys.modules\n" + later)
    assert not job()


def test_arrays_of_other_types_than_are_declared_give_the_right_result(monkeypatch, tmp_path):
    monkeypatch.setattr("fstcompile.kernels.adapted", adapted)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))

    @Kernel
    def double(values: Vector[np.uint16]):
        for at in range(len(values)):
            values[at] *= 2

    wide = np.array([70_000, 1, 2, 3])
    double(wide[::2])
    assert wide.tolist() == [140_000, 1, 4, 3]
