"""Random grammars, and a direct interpreter of their rules that shares no code with the compiler."""
