"""Runs the measurements of one kind, and prints a Markdown table for each area."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

import click

from benchmarks.measure import Figure, Row


def _time(seconds: float | None) -> str:
    if seconds is None:
        return ""
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def _speed(row: Row) -> Iterable[str]:
    ratios = (f"{row.peer_seconds / own:,.1f}x" if row.peer_seconds and own else "" for own in (row.seconds, row.alone))
    memory = f"{row.megabytes:.0f} MB" if row.megabytes else ""
    target = f"{row.target:g}x" if row.target else ""
    return row.work, _time(row.seconds), memory, row.peer, _time(row.peer_seconds), *ratios, target


def _accuracy(figure: Figure) -> Iterable[str]:
    return figure.measure, f"{figure.value:.4g}", figure.baseline, figure.target


@click.command()
@click.argument("kind", type=click.Choice(["speed", "accuracy"]))
@click.argument("areas", nargs=-1)
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path), help="The evaluation data.")
def main(kind: str, areas: tuple[str, ...], data: Path | None) -> None:
    if kind == "accuracy" and not data:
        raise click.UsageError("name the folder of evaluation data: make evaluate DATA=DIR")
    for area in areas or [module.name for module in pkgutil.iter_modules(import_module(f"benchmarks.{kind}").__path__)]:
        run = import_module(f"benchmarks.{kind}.{area}").run
        if kind == "speed":
            header = ["Work", "Time", "Peak memory", "Peer", "Peer's time", "Ratio", "On one thread", "Target"]
            rows = map(_speed, run())
        else:
            header, rows = ["Measure", "Result", "Baseline", "Target"], map(_accuracy, run(data))
        click.echo(f"\n### {area}\n\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
        for row in rows:
            click.echo(f"| {' | '.join(row)} |")


main()
