"""The rule notation, `A -> B / L _ R`: from text to a syntax tree whose names are resolved."""
