"""Learns grammars from transcriptions."""
