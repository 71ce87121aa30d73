"""Measures speech against what was expected: distance, alignment, lookup and scores."""
