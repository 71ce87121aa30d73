"""Confidence intervals over speakers. One speaker's words are not independent, so the speaker is the unit."""

import numpy as np

#: The 97.5th percentile of Student's t: its series in 1/df, and the values for which that is too rough.
_T_SERIES = (1.95996, 2.37227, 2.8225, 2.55585, 1.58953)
_T_SMALL = (np.nan, 12.706, 4.303, 3.182)


def totals(values: np.ndarray, codes: np.ndarray, count: int = 0) -> np.ndarray:
    """The sum of the rows of `values` for each code."""
    return np.column_stack([np.bincount(codes, column, count) for column in values.T])


def means_over_speakers(values: np.ndarray, groups: np.ndarray, speakers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The number of speakers in each group, and `[group, column] -> (mean, low, high)` for values from 0 to 1.

    The mean is over rows. Its 95% interval is Student's, with the cluster-robust variance of a ratio.
    """
    width = speakers.max() + 1
    cells, codes, sizes = np.unique(groups * width + speakers, return_inverse=True, return_counts=True)
    owners = cells // width
    counts, rows = np.bincount(owners), np.bincount(groups)[:, None]
    means = totals(values, groups) / rows
    residuals = totals(values, codes) - sizes[:, None] * means[owners]
    freedom = np.maximum(counts - 1, 1)
    t = np.where(
        counts <= len(_T_SMALL), np.take(_T_SMALL, counts - 1, mode="clip"), np.polyval(_T_SERIES[::-1], 1 / freedom)
    )
    margins = (t * np.sqrt(counts / freedom))[:, None] * np.sqrt(totals(residuals**2, owners)) / rows
    return counts, np.stack([means, means - margins, means + margins], axis=2).clip(0, 1)
