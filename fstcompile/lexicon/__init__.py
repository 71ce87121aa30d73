"""Lexicons: words with their forms, read from files, and the look-up of words and phrases in them."""
