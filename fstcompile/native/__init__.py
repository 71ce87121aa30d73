"""A Python function as machine code: compiled once by Numba, kept on disk, and loaded without importing Numba."""
