"""Writes grammars/metrics/cognates.yaml."""

from pathlib import Path

import click

from benchmarks.metrics.alignments import fit_cognates, read_alignments
from fstcompile.phones.metric_files import METRICS, write_metric

DESCRIPTION = "For aligning cognates. `make metrics` fits it to experts' alignments (BDPA, List and Prokić 2014)."


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    write_metric(METRICS / "cognates.yaml", fit_cognates(read_alignments(data)[0]), DESCRIPTION)


if __name__ == "__main__":
    main()
