import pytest

from fstcompile import FstcError, Pruning, expand_lexicon


def test_only_the_listed_words_are_written_as_the_list_spells_them(fstc, grammar, lexicon, write):
    words = write("list.txt", "Read\r\n\r\nwet \r\nRead\r\n")
    result = fstc("export", grammar, "--lexicon", lexicon, "--words", words, "-f", "sphinx", "-a", "0")
    assert result.stdout == "Read R EH D\nRead(2) R IY D\nwet W EH T\n"


def test_a_word_that_is_not_listed_is_no_rival(grammar, lexicon):
    found = expand_lexicon(grammar, lexicon, words=["think"], pruning=Pruning(collisions="drop"))
    assert [entry.phones for entry in found] == ["θ ˈɪ ŋ k", "s ˈɪ ŋ k"]


def test_the_phone_set_is_that_of_the_whole_dictionary(grammar, write):
    own = write("own.dict", "SEA S IY1\nTHINK TH IH1 NG K\n")
    assert [entry.phones for entry in expand_lexicon(grammar, own, words=["THINK"])] == ["TH IH1 NG K", "S IH1 NG K"]


def test_a_grammar_of_letters_needs_only_the_list(write):
    grammar = write("g.yaml", 'letters: a b\nrules: {read: "{<a>, <b>} -> {ɑ, p}"}\n')
    assert [entry[:2] for entry in expand_lexicon(grammar, words=["ab"])] == [("ab", "ɑ p")]


def test_an_unknown_word_is_an_error_or_is_listed(grammar, lexicon):
    with pytest.raises(FstcError, match="unknown word 'thinck'"):
        expand_lexicon(grammar, lexicon, words=["wet", "thinck"])
    found = expand_lexicon(grammar, lexicon, words=["wet", "thinck"], skip_bad=True)
    assert (found.words, len(found.skipped)) == (["wet"], 1)
    with pytest.raises(FstcError, match="unknown word 'thinck'"):
        expand_lexicon(grammar, lexicon, words=["thinck"], skip_bad=True)


def test_the_list_has_words_and_is_not_the_output(fstc, grammar, write):
    empty, words = write("empty.txt", "\n"), write("list.txt", "wet\n")
    assert "has no words" in fstc("export", grammar, "--words", empty, "-f", "pls", code=1).stderr
    assert "is an input" in fstc("export", grammar, "--words", words, "-f", "pls", "-o", words, code=1).stderr
