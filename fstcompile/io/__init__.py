"""Files, tables, YAML documents, the cache and progress: everything that touches the outside."""
