"""A worker process. It reads jobs from standard input, and writes notices and then an answer for each."""

import gc
import os
import pickle
import resource
import select
import sys
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

from fstcompile import messages_to
from fstcompile.studio.desk import Desk
from fstcompile.studio.limits import lift_limit
from fstcompile.studio.listening import JOBS as LISTENING
from fstcompile.studio.rendering import Answer, answer_of
from fstcompile.studio.workers import framed
from fstcompile.studio.writing import JOBS as WRITING

MAX_MEMORY = 6 * 2**30

#: How the library announces work that it does once for all grammars, and keeps.
_DONE_ONCE = ("compiling the kernels that", "learning from", "downloading")
_IDLE_SECONDS = 20


def _send(answers: BinaryIO, value: Answer | str) -> None:
    answers.write(framed(value))
    answers.flush()


def _do(work: Callable[[], Answer], folder: Path, answers: BinaryIO) -> None:
    """What the library says of long work is passed on at once, and all else with the answer."""
    notices: list[str] = []

    def hear(message: str) -> None:
        if message.startswith(_DONE_ONCE):
            lift_limit()
            _send(answers, message)
        elif not message.startswith("compiling"):  # the page shows that by itself
            notices.append(message)

    with messages_to(hear):
        _send(answers, answer_of(work, folder) | {"notices": notices})


def _end_with(parent: int) -> None:
    """Even a server that was killed leaves no worker behind."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    jobs, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    if resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would land in the user's folder
    lift_limit()
    gc.disable()  # a full collection takes as long as an edit may, so it waits until no one does
    desk_for = cache(Desk)
    while size := int.from_bytes(jobs.read(4)):
        settings, job, arguments = pickle.loads(jobs.read(size))
        _do(partial((LISTENING | WRITING)[job], desk_for(settings), **arguments), settings.folder, answers)
        gc.collect(0)
        if not select.select([jobs], [], [], _IDLE_SECONDS)[0]:
            gc.collect()


if __name__ == "__main__":
    main()
