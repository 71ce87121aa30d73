"""Phone sets, and the grammars that map one into another."""
