"""Neural acoustic models, which give each frame a probability for each phone and for the blank of CTC."""
