"""Fitting the bundled metric `cognates`."""
