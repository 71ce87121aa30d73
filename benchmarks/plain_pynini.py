"""A peer: `python plain_pynini.py FAR LEXICON` prints what `fstc apply` does, with pynini alone."""

import sys

import pynini


def detached(fst: pynini.Fst) -> tuple[pynini.Fst, pynini.SymbolTable]:
    """The transducer apart from its symbols. pynini is slower when it carries them through every operation."""
    symbols = fst.input_symbols().copy()
    return fst.copy().set_input_symbols(None).set_output_symbols(None), symbols


def best(fst: pynini.Fst, symbols: pynini.SymbolTable, form: str, n: int = 1) -> list[tuple[str, float]]:
    """The variants of one form, with the fewest calls that give them."""
    lattice = pynini.compose(pynini.accep(form, token_type=symbols), fst)
    if n > 1:
        lattice.project("output").rmepsilon()
    paths = pynini.shortestpath(lattice, nshortest=n, unique=n > 1).paths(output_token_type=symbols)
    variants = []
    while not paths.done():
        variants.append((paths.ostring(), float(paths.weight())))
        paths.next()
    return variants


def main(far: str, lexicon: str) -> None:
    fsts = [(accent, detached(fst)) for accent, fst in pynini.Far(far)]
    with open(lexicon, encoding="utf-8") as lines:
        for line in lines:
            word, form = line.rstrip("\n").split("\t")
            for accent, fst in fsts:
                for phones, cost in best(*fst, form):
                    sys.stdout.write(f"{word}\t{accent}\t{phones}\t{cost:.4f}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
