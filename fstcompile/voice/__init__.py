"""Says words in an accent with a neural voice."""
