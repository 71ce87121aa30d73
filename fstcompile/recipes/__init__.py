"""Lexicons that are made from another: by a recipe under `lexicons/`, or from a package's word list."""
