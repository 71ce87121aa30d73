"""Lexicons and transducers for other tools, and the phone sets that they are written in.

lexicon -> variants in each accent -> mapped into a phone set -> merged -> pruned -> a file format

Lines and arcs are written a piece at a time, in the tools' own binary formats, so no library holds a whole lexicon.
"""
