"""What a model learns, and what it does with words that are unlike those of its lexicon."""

import random
import re
import subprocess
import sys

import numpy as np
import pytest

from fstcompile import FstcError, Lexicon
from fstcompile.g2p.accuracy import accuracy, held_out
from fstcompile.g2p.model import Model
from fstcompile.g2p.search import cheapest_forms
from fstcompile.io import cache


def best(model, *words):
    return model.guess(words).best().texts()


def test_a_regular_spelling_is_learned(made_up, trained):
    words, forms = zip(*made_up[-100:], strict=True)
    guesses = best(trained(made_up[:-100]), *words)
    assert sum(guess == form for guess, form in zip(guesses, forms, strict=True)) >= 97


@pytest.mark.parametrize(
    "entry",
    [("a", "x"), ("cat", "K AE1 T"), ("w", "d ʌ b ə l j u"), ("中国", "ʈʂ ʊ ŋ ˥ k w o ˧˥"), ("un do", "ʌ n + d u")],
)
def test_one_entry_is_enough(trained, entry):
    assert best(trained([entry]), entry[0]) == [entry[1]]


def test_the_words_of_training_are_read_back(english, trained):
    lexicon = Lexicon.of((word, form.split()) for word, form in english)
    assert accuracy(trained(english), lexicon.words, lexicon.forms).right > 0.95


def test_hangul_is_read_by_its_parts(trained):
    model = trained([("가", "k a"), ("나", "n a"), ("노", "n o"), ("간", "k a n"), ("남", "n a m")])
    assert best(model, "곰", "논") == ["k o m", "n o n"]


def test_an_accent_is_a_letter_of_its_own(trained):
    model = trained([("ta", "t a"), ("tá", "t a ˥"), ("to", "t o"), ("ná", "n a ˥"), ("no", "n o")])
    assert best(model, "tó", "to\u0301", "to") == ["t o ˥", "t o ˥", "t o"]


def test_case_and_unseen_accents_fall_away(made_up, trained):
    model = trained(made_up)
    assert len(set(best(model, "polo", "POLO", "pólö", "pøłO", "ｐｏｌｏ", " polo "))) == 1
    assert best(model, "œ", "paßa") == best(model, "oe", "passa")


@pytest.mark.parametrize(
    ("word", "cause"),
    [("paжa", "'ж' .U.0436"), ("pa1", "'1'"), ("", "no letter"), ("h", "no letter"), ("pa" * 501, "limit of 1,000")],
)
def test_a_word_that_cannot_be_read_has_no_form_and_a_reason(trained, word, cause):
    model = trained([("pa", "p a"), ("pah", "p a"), ("ap", "a p"), ("ahp", "a p"), ("a", "a"), ("p", "p")])
    assert [len(forms) for forms in model.guess(["pa", word, "ap"])] == [1, 0, 1]
    with pytest.raises(FstcError, match=cause):
        raise model.why_unreadable(word)


def test_a_letter_that_is_mostly_silent_is_said_when_it_stands_alone(trained):
    assert best(trained([("ah", "a"), ("oh", "o"), ("ho", "o"), ("a", "a"), ("o", "o"), ("aha", "a h a")]), "h") == [
        "h"
    ]


@pytest.mark.parametrize("spelled", ["ˈ{}", '"{}', "{}1"], ids=["ipa", "xsampa", "arpabet"])
def test_one_primary_stress_is_learned_in_any_notation(made_up, trained, spelled):
    def respelled(form):
        return " ".join(spelled.format(phone[1:]) if phone[0] == "ˈ" else phone for phone in form.split())

    model = trained([(word, respelled(form)) for word, form in made_up])
    stressed = {spelled.format(vowel) for vowel in "aeiou"}
    long_words = [a + b + c for (a, _), (b, _), (c, _) in zip(made_up[:20], made_up[20:], made_up[40:], strict=False)]
    assert {sum(phone in stressed for phone in form.split()) for form in best(model, *long_words)} == {1}


def test_one_primary_stress_is_not_assumed(made_up, trained):
    phrases = [(f"{a} {b}", f"{x} # {y}") for (a, x), (b, y) in zip(made_up[:300], made_up[300:], strict=False)]
    assert best(trained(phrases), f"{made_up[0][0]} {phrases[9][0]}") == [f"{made_up[0][1]} # {phrases[9][1]}"]


def test_entries_that_cannot_be_aligned_are_listed(trained):
    model = trained([("a", "x " * 13), ("ab", "a b"), ("b" * 201, "b"), ("c", ""), (" ", "a")])
    assert (model.entries, model.unaligned, best(model, "ba")) == (1, [0, 2, 3, 4], ["b a"])
    assert "'c'" in str(model.why_unreadable("c"))
    with pytest.raises(FstcError, match="no entry to train on"):
        trained([("c", "")])


def test_more_forms_only_add_to_the_list(english, trained):
    model, words = trained(english), ["blick", "tomatillo", "x", "o'flaherty"]
    for few, many in zip(model.guess(words, 3), model.guess(words, 40), strict=True):
        assert many[:3] == few and len({form.phones for form in many}) == len(many)
        assert [form.cost for form in many] == sorted(form.cost for form in many) and many[0].cost >= 0
    assert list(model.guess([])) == []
    with pytest.raises(FstcError, match="limit of 10,000"):
        model.guess(words, 10_001)


def test_the_interpreted_and_the_compiled_search_agree(english, trained, monkeypatch):
    model, words = trained(english), ["blick", "zoë", "?"]
    compiled = list(model.guess(words * 100, 3))[:3]
    monkeypatch.setattr(cheapest_forms, "_declared", cheapest_forms.function)
    assert list(model.guess(words, 3)) == compiled


def test_a_cached_model_guesses_one_word_without_pynini_or_numba(english, trained):
    model, key = trained(english), cache.digest("a test's model")
    cache.store(key, *model.to_arrays())
    assert Model.from_arrays(*cache.fetch(key)).guess(["blick"], 5) == model.guess(["blick"], 5)
    program = f"""
import sys
from fstcompile.g2p.model import Model
from fstcompile.io import cache
print(Model.from_arrays(*cache.fetch({key!r})).guess(["blick"])[0][0].phones, {{"pynini", "numba"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == f"{best(model, 'blick')[0]} set()\n"


def test_words_are_held_out_with_all_their_entries_in_any_order(made_up):
    words = [word for word, _ in made_up[:200]]
    held = held_out([*words, *map(str.upper, reversed(words))], 0.1)
    assert held.sum() == 40 and np.array_equal(held, held[::-1])


def test_accuracy_takes_the_nearest_form_and_counts_an_unread_word_as_wrong(trained):
    model = trained([("pa", "p ˈa"), ("ta", "t ˈa"), ("ka", "k ˈa")])
    wanted = [("pa", "b ˈa"), ("pa", "p ˈa"), ("ta", "t a"), ("ka", "ɡ ˈa h"), ("z", "z")]
    lexicon = Lexicon.of((word, form.split()) for word, form in wanted)
    assert accuracy(model, lexicon.words, lexicon.forms) == (4, 1 / 4, 2 / 4, 4 / 8, 3 / 8)


def test_a_rule_about_all_consonants_reaches_those_that_never_showed_it(trained):
    """A vowel is long before one consonant and a vowel. No word of training has `a` before `m` or `l`."""
    chance = random.Random(2)

    def entry():
        word = "".join(
            chance.choice("ptkbdgsnml") + chance.choice("aiou") + chance.choice(["", *"ptksnml"]) for _ in "123"
        )
        return word, re.sub(r"([aiou])(?= . [aiou])", r"\1ː", " ".join(word))

    entries = [entry() for _ in range(1500)]
    seen, unseen = ([own for own in entries if bool(re.search("a[ml]", own[0])) == held] for held in (False, True))
    guesses = best(trained(seen), *dict(unseen))
    assert np.mean([guess == form for guess, form in zip(guesses, dict(unseen).values(), strict=True)]) > 0.8


def test_the_number_of_threads_has_no_say_in_the_model(english, trained, monkeypatch):
    arrays = []
    for threads in "13":
        monkeypatch.setenv("FSTC_THREADS", threads)
        arrays.append(trained(english[::4]).to_arrays()[1])
    assert all(np.array_equal(arrays[0][name], arrays[1][name]) for name in arrays[0])
