"""Compares forms: distance, alignment and lookup."""
