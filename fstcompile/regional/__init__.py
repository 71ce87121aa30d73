"""Tools for a grammar with a tree of accents: its settings, its lexicons, and transcriptions for its speakers."""
