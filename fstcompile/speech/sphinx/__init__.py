"""PocketSphinx's Gaussian model of US English, as an acoustic model."""
