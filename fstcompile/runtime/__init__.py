"""Searches over compiled arcs, a batch at a time. Kernels know arcs and weights, never rules."""
