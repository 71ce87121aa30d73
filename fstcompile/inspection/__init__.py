"""Looks into grammars: what there is, what each rule did, how accents differ, and which rules never fire."""
