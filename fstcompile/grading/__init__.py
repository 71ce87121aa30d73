"""Grades speakers from transcriptions or recordings, with a Gaussian process over their phone-level features."""
