"""Recordings: forced alignment over variants, acoustic phone distances, and recognition with PocketSphinx."""
