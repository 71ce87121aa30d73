import pytest

from tests.core.fuzzing import FUZZERS, attempt


@pytest.mark.parametrize("fuzzer", FUZZERS)
def test_mutated_input_is_accepted_or_refused_but_never_crashes(fuzzer, tmp_path, monkeypatch):
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path))
    assert any([attempt(fuzzer, seed, tmp_path) for seed in range(120)])  # noqa: C419
