"""Learns grammars from transcriptions, and fits their probabilities to speakers."""
