"""Each module scores one area against transcriptions and ratings made by people."""
