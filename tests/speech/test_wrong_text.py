"""A recording whose text is not what was said."""

import pytest

TEXT, OTHER = "we think the ship is open", "my brother bought a yellow boat"


@pytest.mark.parametrize("with_grammar", [False, True])
def test_a_wrong_text_is_listed_and_a_strong_accent_stays(fstc, rows, say, listing, grammar, with_grammar):
    table = listing(("ann", say(TEXT), TEXT), ("bo", say(OTHER), TEXT), ("cy", say(TEXT, "de"), TEXT))
    result = fstc("align", table, *["--grammar", grammar] * with_grammar)
    assert {row["speaker"] for row in rows(result.stdout)} == {"ann", "cy"}
    assert f"recordings.tsv:3: {say(OTHER)}: the sound does not fit the text" in result.stderr


def test_it_is_an_error_if_no_recording_fits(fstc, say, listing):
    assert "does not fit the text" in fstc("align", listing(("bo", say(OTHER), TEXT)), code=1).stderr
