"""Runs the page's jobs in processes that can be killed, since compiling cannot be interrupted."""

import asyncio
import os
import pickle
import sys
import time
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from signal import SIGKILL
from typing import Any

from fstcompile.studio.limits import STOP
from fstcompile.studio.rendering import Answer
from fstcompile.studio.settings import Settings

#: The worker that does each job. What must follow each keystroke never waits behind what is slow.
LANES = {
    "words": "editing",
    "report": "checking",
    "speakers": "checking",
    "row": "listening",
    "word": "listening",
    "settings": "listening",
    "sound": "speaking",
    "export": "exporting",
}
#: A job that a newer one has made useless still gets these seconds, as that is about what a new worker costs.
_GRACE = 3.0


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(4) + data


class _Worker:
    """One process, started when it is first needed and again after it has ended."""

    def __init__(self, lane: str, settings: Settings, scratch: str) -> None:
        self.lane, self.settings, self.scratch = lane, settings, scratch
        self.process: Process | None = None
        self.turn = asyncio.Lock()
        self.notice = ""
        """What the library last said of the job in hand."""

    async def _started(self) -> Process:
        if not self.process or self.process.returncode is not None:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "fstcompile.studio.worker"),  # -P: no module of the user's folder is run
                stdin=PIPE,
                stdout=PIPE,
                cwd=self.settings.folder,
                env=os.environ | {"TMPDIR": self.scratch},
                start_new_session=True,
            )
            if self.lane == "checking":  # it must not slow the next edit
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.nice(0) + 5)
        return self.process

    async def answer(self, job: str, arguments: dict[str, Any]) -> Answer:
        process = await self._started()
        assert process.stdin and process.stdout
        process.stdin.write(framed((self.settings, job, arguments)))
        try:
            while True:
                size = int.from_bytes(await process.stdout.readexactly(4))
                message = pickle.loads(await process.stdout.readexactly(size))
                if not isinstance(message, str):
                    return dict(message)
                self.notice = message
        except asyncio.IncompleteReadError:
            return {"error": {"message": self._why_ended(await process.wait())}}
        finally:
            self.notice = ""

    def _why_ended(self, code: int) -> str:
        if code != -STOP:
            return "the compiler ended unexpectedly, perhaps for want of memory"
        return (
            f"stopped after {self.settings.time_limit:g} s of compiling; "
            "simplify the last rule that you changed, or start the studio with a larger --time-limit"
        )

    def signal(self, number: int) -> None:
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, number)  # its own method may take the exit status that the loop waits for


class Workers:
    def __init__(self, settings: Settings, scratch: str) -> None:
        """Their temporary files go into `scratch`, which outlives one that is killed."""
        self._workers = {lane: _Worker(lane, settings, scratch) for lane in LANES.values()}
        self._newest: dict[str, object] = {}
        self._is_closed = False

    async def run(self, job: str, arguments: dict[str, Any], sequence: str = "") -> Answer:
        """A job replaces the earlier ones of its `sequence`, whose answers are then `outdated`."""
        worker, ticket = self._workers[LANES[job]], object()
        self._newest[sequence] = ticket

        def is_outdated() -> bool:
            return self._is_closed or (bool(sequence) and self._newest.get(sequence) is not ticket)

        async with worker.turn:
            if is_outdated():
                return {"outdated": True}
            work = asyncio.ensure_future(worker.answer(job, arguments))
            graced = time.monotonic() + _GRACE
            while not work.done():
                # A worker that was still starting when the studio closed has had no signal.
                if self._is_closed or (is_outdated() and time.monotonic() > graced):
                    worker.signal(SIGKILL if self._is_closed else STOP)
                await asyncio.wait([work], timeout=0.1)
            answer = work.result()
        return {"outdated": True} if "error" in answer and is_outdated() else answer

    def notices(self) -> dict[str, str]:
        return {job: self._workers[lane].notice for job, lane in LANES.items()}

    def close(self) -> None:
        self._is_closed = True
        for worker in self._workers.values():
            worker.signal(SIGKILL)

    async def ended(self) -> None:
        self.close()
        await asyncio.gather(*(worker.process.wait() for worker in self._workers.values() if worker.process))
