"""Reads a dictionary in any phone set as a grammar's phones.

`names.py` gives each symbol its sound, `candidates.py` lists the phones that it may stand for, and `rules.py` writes
those as a grammar. `pieces.py` applies it, and keeps each symbol's share as the lexicon's `typed`. On the way out,
`phonesets/restore.py` puts a symbol back wherever a variant still has its phones.
"""
