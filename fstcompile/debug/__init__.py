"""Looks into grammars: what there is, what each rule did, why one did not fire, and which never can."""
