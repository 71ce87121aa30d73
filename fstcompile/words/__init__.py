"""Words and text in an accent: tables of variants, lexicons and corpora."""
