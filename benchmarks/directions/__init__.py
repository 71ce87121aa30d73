"""Fits the probabilities of the directions into English. `make directions DATA=DIR` runs it."""
