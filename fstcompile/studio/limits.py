"""The time that a worker may spend on a user's grammar. The system ends the process, even in the midst of OpenFst."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread

#: Ends a worker that is within `limited`, and is ignored at other times. The timer sends it, and so may the server.
STOP = signal.SIGPROF


def lift_limit() -> None:
    """For work that is done once for all grammars. If it were stopped, it would never be done."""
    signal.setitimer(signal.ITIMER_PROF, 0)
    if current_thread() is main_thread():  # no other may set a handler
        signal.signal(STOP, signal.SIG_IGN)


@contextmanager
def limited(seconds: float) -> Iterator[None]:
    """Counts processor time, so that a busy machine stops no more grammars than an idle one."""
    signal.signal(STOP, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        lift_limit()
