"""The `Grammar` that users call, the one loader of lexicons, and the expansion of words into variants."""
