"""Does ahead of time all that a first command would wait for, in one process for each core.

Run as a module, it is such a process: it does the job on each line of its input, and answers with a line.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib import import_module
from queue import SimpleQueue

from fstcompile.errors import FstcError
from fstcompile.io.files import PACKAGE
from fstcompile.io.progress import notify
from fstcompile.kernels import Kernel, threads


def all_kernels() -> dict[str, Kernel]:
    """By name. Only the files that have one are imported, so no extra is needed."""
    paths = [path for path in sorted(PACKAGE.glob("*/*.py")) if b"\n@Kernel\n" in path.read_bytes()]
    modules = [import_module(f"fstcompile.{path.parent.name}.{path.stem}") for path in paths]
    kernels = [value for module in modules for value in vars(module).values() if isinstance(value, Kernel)]
    return {f"{own.function.__module__.removeprefix('fstcompile.')}.{own.function.__name__}": own for own in kernels}


def warm_kernels() -> None:
    _in_processes("kernel", [name for name, kernel in all_kernels().items() if not kernel.is_compiled()])


_JOBS: dict[str, Callable[[str], object]] = {"kernel": lambda name: all_kernels()[name].load()}


def _in_processes(kind: str, names: Sequence[str]) -> None:
    """`multiprocessing` would run the caller's script again in each process."""
    command, count = [sys.executable, "-P", "-m", __name__], min(threads(), len(names))
    idle: SimpleQueue[subprocess.Popen[str]] = SimpleQueue()

    def run(name: str) -> None:
        worker = idle.get()
        try:
            assert worker.stdin and worker.stdout
            print(json.dumps([kind, name]), file=worker.stdin, flush=True)
            if problem := json.loads(worker.stdout.readline() or '"its process was ended"'):
                raise FstcError(f"cannot prepare the {kind} {name}: {problem}")
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        for _ in range(count):
            pipe = subprocess.PIPE
            idle.put(
                stack.enter_context(
                    subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)
                )
            )
        pool = stack.enter_context(ThreadPoolExecutor(max(count, 1)))
        for done, (name, _) in enumerate(zip(names, pool.map(run, names), strict=True), 1):
            notify(f"{kind} {done} of {len(names)} is ready: {name}")


def _serve() -> None:
    for kind, name in map(json.loads, sys.stdin):
        try:
            _JOBS[kind](name)
            print('""', flush=True)
        except Exception as error:  # the caller reports it
            print(json.dumps(str(error) or repr(error)), flush=True)


if __name__ == "__main__":
    _serve()
