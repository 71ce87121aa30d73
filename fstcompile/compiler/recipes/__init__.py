"""Lexicons that are compiled from another lexicon, by the recipe in `lexicons/NAME/recipe.yaml`."""
