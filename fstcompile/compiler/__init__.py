"""From a grammar's definition to weighted transducers, kept in the cache or in a FAR."""
