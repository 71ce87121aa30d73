"""Reads the files that exports write."""


def lines(path):
    return [line.split() for line in path.read_text().splitlines()]
