"""Whether an aligned text is what was said. Any text aligns with enough sound, so this is asked afterwards."""

from collections.abc import Sequence

import numpy as np

from fstcompile.speech.model import STATES

#: Chosen on learners' recordings, to keep about 98% of those with the right text; docs/evaluation.md has the figures.
LEAST_FIT, SQUEEZED_COST, VARIANT_COST = -4.2, 3.0, 1.0
MISFIT = "the sound does not fit the text; check that it is what was said"


def fits_text(bounds: Sequence[np.ndarray], variants: int, scores: np.ndarray, heard: np.ndarray) -> bool:
    """Given each `AlignedWord`'s bounds, how many are not canonical, and the scores and heard phones of the `Frames`.

    The fit is the mean score of the frames that hold a word or other speech, so that silence does not count. A poor
    speaker scores low too, but only a wrong text has many phones squeezed into the fewest frames that a phone can take.
    A grammar's variants help any text to fit, so their share counts against it.
    """
    speech = heard > 0
    for own in bounds:
        speech[own[0] : own[-1]] = True
    squeezed = np.concatenate([np.diff(own) for own in bounds]) <= STATES
    fit = scores[speech].mean() - SQUEEZED_COST * squeezed.mean() - VARIANT_COST * variants / len(bounds)
    return bool(fit >= LEAST_FIT)
