"""Lexicons: words with their forms, read from files or from bundled and installed sources."""
