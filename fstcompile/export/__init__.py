"""Lexicons and transducers for other tools, and the phone sets that they are written in.

lexicon -> variants in each accent -> mapped into a phone set -> merged -> pruned -> a file format
"""
