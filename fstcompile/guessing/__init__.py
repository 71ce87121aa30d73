"""Guesses the words that a lexicon lacks: from the words that they are built on, or else from their letters."""
