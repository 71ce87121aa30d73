"""Letter-to-sound transducers that are trained on a lexicon."""
