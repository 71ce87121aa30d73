"""Fits the weights that choose among the readings of English homographs."""
