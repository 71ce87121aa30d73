"""From a grammar's definition to weighted transducers, and the compiled grammar that users call."""
