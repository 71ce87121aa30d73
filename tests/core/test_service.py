"""The calls that a service makes: one word at a time, from threads, and through a pipe."""

import os
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import fstcompile
from fstcompile import UnknownWordError
from fstcompile.compiler.compiled import Compiled
from fstcompile.io.progress import messages_to, notify

FSTC = [sys.executable, "-m", "fstcompile"]
OWN = """
phones: english
lexicon: words.tsv
rules:
  o: "ə<o> -> ɔ"
  th: {rewrite: "θ -> s", probability: 0.6}
"""
WORDS = "method\tm ˈɛ θ ə d\nlemon\tl ˈɛ m ə <e> n\nthick\tθ ˈɪ k\nthick\ts ˈɪ k\nclick\tǃ ˈɪ k\n"


@pytest.fixture
def own(write):
    write("words.tsv", WORDS.replace("click\tǃ ˈɪ k\n", ""))
    return write("own.yaml", OWN)


def the_whole_way(grammar, word, accent, n, lexicon=None):
    found = grammar.expand([word], lexicon, accent).variants(accent, n, distinct=True)
    return [variant for own in found for variant in own]


@pytest.mark.parametrize(("name", "accent"), [("de-en", "2"), ("english", "rp"), ("english", "london"), ("en-de", "4")])
def test_a_known_word_is_said_as_it_is_in_a_batch(name, accent):
    grammar, chance = fstcompile.load(name), random.Random(name + accent)
    words = grammar.lexicon().words
    several = [word for word, before in zip(words[1:], words, strict=False) if word == before]
    listed = [word + "s" for word in grammar.manifest.exceptions(accent) if word + "s" in grammar.lexicon()]
    for word in [*chance.sample(words, 60), *several[:: len(several) // 30 + 1], *listed[::40]]:
        for typed, n in ((word, 1), (word.upper(), 3)):
            assert grammar.pronounce(typed, accent, n) == the_whole_way(grammar, typed, accent, n), typed


def test_an_entry_with_its_own_spelling_does_not_keep_the_others_from_theirs(own):
    grammar = fstcompile.load(own)
    said = [variants[0].phones for variants in grammar.pronounce_all()]
    assert said[:2] == ["m ˈɛ s ɔ d", "l ˈɛ m ə n"] == [grammar.pronounce(w)[0].phones for w in ("method", "lemon")]
    assert [variant.phones for variant in grammar.pronounce("thick", n=2)] == ["θ ˈɪ k", "s ˈɪ k"]


def test_each_of_several_lexicons_gives_its_own_words_and_a_bad_entry_is_an_error(own):
    grammar, vowels = fstcompile.load(own), ["ˈi", "ˈɪ", "ˈɛ", "ˈæ", "ˈɑ", "ˈu", "ˈʊ"]
    lexicons = [fstcompile.Lexicon.of([("word", ["t", vowel]), ("click", ["ǃ", vowel])]) for vowel in vowels]
    for _ in range(2):
        assert [grammar.pronounce("word", lexicon=one)[0].phones for one in lexicons] == [f"t {v}" for v in vowels]
    with pytest.raises(fstcompile.FstcError, match="click: the phone 'ǃ' is not in the inventory"):
        grammar.pronounce("click", lexicon=lexicons[0])


@pytest.mark.parametrize("typed", ["weathr", "waether", "weatherr", "Weavher"])
def test_an_unknown_word_is_an_error_of_its_own_type_with_the_words_that_are_one_letter_away(typed):
    with pytest.raises(UnknownWordError) as caught:
        fstcompile.load("de-en").pronounce(f"the {typed}", 2, guess=False)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.word, str(error)) == (typed, str(caught.value))
    assert "did you mean" in str(error) and "'weather" in str(error)


def test_threads_get_the_same_results_from_one_grammar():
    words = random.Random(1).sample(fstcompile.load_lexicon("cmudict").words, 300)
    jobs = [(word, level) for word in [*words, "the blorft weather"] for level in (1, 2)]
    alone, shared = fstcompile.load("de-en"), fstcompile.load("de-en")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda job: shared.pronounce(*job), jobs)) == [alone.pronounce(*job) for job in jobs]


def test_after_warm_no_call_reads_the_cache_or_loads_a_kernel():
    program = """
import fstcompile, fstcompile.io.cache, fstcompile.kernels
grammar = fstcompile.load("english")
grammar.warm("rp")
fstcompile.io.cache.fetch = fstcompile.kernels._machine_code = None
for text in ("bath", "They live in Zorbtown, 25 miles away.", "re-blorfing", "read"):
    print(len(grammar.pronounce(text, "rp", 3)) > 0)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True"] * 4


def test_after_fstc_warm_commands_compile_nothing(own, write, fstc, tmp_path, monkeypatch):
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path / "cache"))
    write("words.tsv", WORDS.replace("click\tǃ ˈɪ k\n", "") * 25)  # enough entries to guess from
    assert "grammar 1 of 1: own" in fstc("warm", own).stderr
    program = "import sys, fstcompile; fstcompile.load(sys.argv[1]).pronounce('thick lethod'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program, own], text=True).split()
    assert {"pynini", "numba", "fstcompile.g2p.training"}.isdisjoint(modules)
    assert "bad.yaml:1" in fstc("warm", write("bad.yaml", "rules: {a: 'p ->'}"), code=1).stderr
    monkeypatch.setenv("FSTC_CACHE", os.devnull)
    assert "set FSTC_CACHE" in fstc("warm", own, code=1).stderr


def test_a_pipe_is_answered_line_by_line(own):
    pipe = subprocess.PIPE
    command = [*FSTC, "apply", own, "-", "--no-guess", "--skip-bad"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8") as process:

        def ask(text, answers):
            print(text, end="", file=process.stdin, flush=True)
            return answers.readline()

        assert ask("method\n", process.stdout).startswith("word\t")
        assert process.stdout.readline().startswith("method\tdefault\tm ˈɛ s ɔ d\t")
        assert ask("nothing\nlem", process.stderr).startswith("skipped unknown word 'nothing'")
        assert ask("on\r\n", process.stdout).startswith("lemon\t")
        assert process.communicate("\nmethod") == ("method\tdefault\tm ˈɛ s ɔ d\t0.7222\n", "")
    assert process.returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("lines", [0, 20_000])
def test_a_pipe_gives_what_a_file_does(own, write, encoding, lines):
    data = "".join(random.Random(2).choices(["method\n", "Thick\r\n", "\n", "lemon method\n"], k=lines)).encode(
        encoding
    )
    with open(write("input.txt", data)) as file:
        expected = subprocess.check_output([*FSTC, "apply", own, "-"], stdin=file)
    assert subprocess.check_output([*FSTC, "apply", own, "-"], input=data) == expected


def test_a_list_of_words_is_refused_by_its_type(grammar):
    with pytest.raises(TypeError, match="not list"):
        grammar("t -> d").pronounce(["at", "it"])


def test_a_notice_is_written_in_one_piece_so_that_threads_cannot_mix_them(monkeypatch):
    pieces = []
    monkeypatch.setattr("sys.stderr", SimpleNamespace(write=pieces.append))
    notify("guessed zorb")
    assert pieces == ["fstc: guessed zorb\n"]


def test_a_generated_grammar_is_not_announced_by_its_digest():
    messages = []
    with messages_to(messages.append):
        Compiled.of_text('rules: {r: "t -> d"}').machine()
    assert "compiling a mapping of phones" in messages
