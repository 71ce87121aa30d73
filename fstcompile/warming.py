"""Does ahead of time all that a first command would wait for, in one process for each core.

Run as a module, it is such a process: it does the job on each line of its input, and answers with a line.
"""

import compileall
import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from importlib import import_module
from queue import SimpleQueue

from fstcompile.assess.explanations import Explanations
from fstcompile.comparison.lookup import Index
from fstcompile.compiler.cached import YamlSource
from fstcompile.engine.grammar import load
from fstcompile.engine.lexicons import load_lexicon
from fstcompile.engine.pronouncer import Pronouncer
from fstcompile.errors import FstcError
from fstcompile.io import cache
from fstcompile.io.files import GRAMMARS, PACKAGE, PathLike, bundled, locate
from fstcompile.io.progress import notify
from fstcompile.kernels import Kernel, threads
from fstcompile.recipes.installed import installed_names, is_installed


def all_kernels() -> dict[str, Kernel]:
    """By name. Only the files that have one are imported, so no extra is needed."""
    paths = [path for path in sorted(PACKAGE.glob("*/**/*.py")) if b"\n@Kernel\n" in path.read_bytes()]
    modules = [import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)) for path in paths]
    kernels = [value for module in modules for value in vars(module).values() if isinstance(value, Kernel)]
    return {f"{own.function.__module__.removeprefix('fstcompile.')}.{own.function.__name__}": own for own in kernels}


def warm(grammars: Sequence[PathLike] | PathLike = (), *, lookup: bool = False) -> None:
    """Compile and cache some grammars, or all the bundled ones, ahead of their first use.

    The kernels are compiled too.

    With `lookup`, each grammar's index for lookups is built too, which is slow and large.
    """
    if not cache.is_writable():
        raise FstcError(f"cannot write to the cache, {cache.folder()}; set FSTC_CACHE to a folder that can be written")
    names = [grammars] if isinstance(grammars, str | os.PathLike) else grammars
    paths = [os.path.abspath(locate("grammar", name, GRAMMARS)) for name in names or bundled(GRAMMARS)]
    compileall.compile_dir(PACKAGE, quiet=2)
    warm_kernels()
    if not names:  # first, or else each process would train the same guesser for its own grammar
        _in_processes("lexicon", list(filter(is_installed, installed_names())))
    _in_processes("grammar", paths)
    _in_processes("index", paths if lookup else [])
    notify(f"all is ready, in {cache.folder()}")


def warm_kernels() -> None:
    _in_processes("kernel", [name for name, kernel in all_kernels().items() if not kernel.is_compiled()])


def _warm_grammar(path: str) -> None:
    grammar = load(path)
    grammar.warm()
    if isinstance(grammar.source, YamlSource) and grammar.manifest.lexicon and not grammar.manifest.letters_only:
        Explanations(grammar, grammar.accents, None)


_JOBS: dict[str, Callable[[str], object]] = {
    "kernel": lambda name: all_kernels()[name].load(),
    "lexicon": lambda name: Pronouncer(load_lexicon(name)).prepare(),
    "grammar": _warm_grammar,
    "index": lambda path: Index(grammar=path),
}


def _in_processes(kind: str, names: Sequence[str]) -> None:
    """`multiprocessing` would run the caller's script again in each process."""
    idle: SimpleQueue[subprocess.Popen[str]] = SimpleQueue()

    def run(name: str) -> None:
        worker = idle.get()
        try:
            _ask(worker, kind, name)
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        for _ in names[: threads()]:
            idle.put(stack.enter_context(_worker()))
        pool = ThreadPoolExecutor(threads())
        stack.callback(pool.shutdown, cancel_futures=True)
        for done, (name, _) in enumerate(zip(names, pool.map(run, names), strict=True), 1):
            notify(f"{kind} {done} of {len(names)}: {os.path.basename(name).removesuffix('.yaml')}")


def _worker() -> "subprocess.Popen[str]":
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment, text=True)


def _ask(worker: "subprocess.Popen[str]", kind: str, name: str) -> None:
    assert worker.stdin and worker.stdout
    with suppress(BrokenPipeError):
        print(json.dumps([kind, name]), file=worker.stdin, flush=True)
    answer = worker.stdout.readline()
    if problem := json.loads(answer) if answer else f"the process for the {kind} {name} was ended":
        raise FstcError(problem)


def _serve() -> None:
    for kind, name in map(json.loads, sys.stdin):
        try:
            _JOBS[kind](name)
            print('""', flush=True)
        except Exception as error:  # the caller reports it
            print(json.dumps(str(error) if isinstance(error, FstcError) else f"{name}: {error!r}"), flush=True)


if __name__ == "__main__":
    _serve()
