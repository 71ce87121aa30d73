import random

import pytest

PHONES = [
    "p",
    "b",
    "t",
    "d",
    "s",
    "ʃ",
    "tʃ",
    "ts",
    "f",
    "n",
    "ŋ",
    "l",
    "j",
    "a",
    "ˈa",
    "ə",
    "i",
    "ɪ",
    "aɪ",
    "ˈeɪ",
    "tʰ",
]


@pytest.fixture
def phones():
    return PHONES


@pytest.fixture
def forms():
    """Seeded random forms, with spaces between their phones."""

    def forms(count, seed, shortest=0, longest=6, phones=PHONES):
        rng = random.Random(seed)
        return [" ".join(rng.choices(phones, k=rng.randint(shortest, longest))) for _ in range(count)]

    return forms


@pytest.fixture(params=["default", "paper", "levenshtein", "table"])
def metric(request, write):
    table = "a\tb\tcost\np\tb\t0.01\nb\tp\t3\na\tə\t0\nt\t-\t0.05\n-\tt\t2\n-\tn\t0.1\n"
    return write("costs.tsv", table) if request.param == "table" else request.param
