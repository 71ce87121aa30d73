"""Each module times one area beside its peers, in the same run."""
