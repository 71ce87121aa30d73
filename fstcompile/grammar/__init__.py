"""Grammar files: their schema, and their rules and accents with everything inherited filled in."""
