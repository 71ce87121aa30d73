"""Heat maps of the acoustic distances between phones."""

import numpy as np

from fstcompile.io.files import PathLike
from fstcompile.io.ledger import protect
from fstcompile.phones.inventory import IPA
from fstcompile.report.charts import heat_map
from fstcompile.report.pages import write_page
from fstcompile.speech.acoustics import AcousticDistances

MAX_MAPS = 50  # each is about 150 kB

_MANNERS = ("syllabic", "approximant", "sonorant", "continuant", "affricate", "voice", "back", "high")


def write_acoustics_report(distances: AcousticDistances, path: PathLike) -> None:
    """Write the result of `acoustic_distances` as HTML.

    One map for each group, up to `MAX_MAPS`, with phones of one kind side by side.
    """
    protect(path, distances.made_from)
    kinds = [[not IPA.phone(phone).has(feature) for feature in _MANNERS] for phone in distances.phones]
    order = sorted(range(len(kinds)), key=kinds.__getitem__)
    phones = [distances.phones[at] for at in order]
    maps = {}
    for group in list(distances.divergences)[:MAX_MAPS]:
        costs = distances.costs(group)[np.ix_(order, order)]
        np.fill_diagonal(costs, np.nan)
        maps[group] = heat_map(costs, phones, phones, title=f"Acoustic costs between phones: {group}")
    write_page(path, "acoustics.html", maps=maps, by=distances.by, groups=len(distances.divergences))
