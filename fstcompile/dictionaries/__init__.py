"""Reads a dictionary in any phone set as a grammar's phones."""
