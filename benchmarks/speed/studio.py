"""The studio in Chromium: from a keystroke in de-en until 200 words in four accents are drawn again."""

import os
import random
import re
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import fstcompile
from benchmarks.measure import FSTC, Row

WORDS = 200
_PROBABILITY, _OUTPUT = r" 2:\n[^]*? voiceless-th: as-s ([\d.]+)", r'V<y> -> ([^"]+)'
#: A JavaScript pattern, and each text in turn that takes the place of its group. None is compiled twice.
EDITS = {
    "a probability": (_PROBABILITY, ["0.2", "0.9", "0.3", "0.8", "0.1", "0.7", "0.4"]),
    "a rule's output": (_OUTPUT, ["ɪ", "u", "ɛ", "ʊ", "æ", "ɑ", "ʌ"]),
    "an early rule's output, to a phone that is new": (_OUTPUT, ["ɨ", "ʉ", "ɯ", "ɵ", "ɤ", "ɘ", "ɶ"]),
}
#: Makes an edit, and gives the seconds until the frame after its result has been painted.
_TIMED_EDIT = """async ([pattern, insert]) => {
  const { editor } = await import("/static/draft.js");
  const [from, to] = editor.text.match(new RegExp(pattern, "d")).indices[1];
  const start = performance.now();
  await new Promise((resolve) => {
    new MutationObserver(resolve).observe(document.querySelector("#word-summary"), { childList: true });
    editor.view.dispatch({ changes: { from, to, insert } });
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return (performance.now() - start) / 1000;
}"""
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def _processor_time(process: int) -> float:
    """The seconds that Linux has given to a process's descendants. Other load changes this less than wall time."""
    children = [int(pid) for path in Path(f"/proc/{process}/task").glob("*/children") for pid in _fields(path)]
    threads = [path for child in children for path in Path(f"/proc/{child}/task").glob("*/schedstat")]
    return sum(int(field) for path in threads for field in _fields(path)[:1]) / 1e9 + sum(
        map(_processor_time, children)
    )


def _fields(path: Path) -> list[str]:
    with suppress(OSError):  # the thread has ended
        return path.read_text().split()
    return []


def _edits(page: Any) -> Iterator[Row]:
    words = random.Random(0).sample(
        [word for word in fstcompile.load_lexicon("cmudict").words if word.isalpha()], WORDS
    )
    page.set_input_files("#list-file", {"name": "w.txt", "mimeType": "text/plain", "buffer": "\n".join(words).encode()})
    page.get_by_text(f"{WORDS} words").first.wait_for()
    for name, (pattern, texts) in EDITS.items():
        times, spent = [], []
        for text in texts:
            page.wait_for_selector("#checks:not(.busy)", state="attached")
            start = _processor_time(os.getpid())
            times.append(page.evaluate(_TIMED_EDIT, [pattern, text]))
            spent.append(_processor_time(os.getpid()) - start)
        yield Row(f"{WORDS} words after an edit to {name}", statistics.median(times))
        yield Row("Its CPU time, in the server, the workers and the browser together", statistics.median(spent))


def run() -> Iterator[Row]:
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        page, start = browser.new_page(viewport={"width": 1366, "height": 768}), time.perf_counter()
        page.set_default_timeout(300_000)
        command = [*FSTC, "studio", "de-en", "--port", "0", "--no-browser"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as studio:
            try:
                page.goto(re.findall(r"http://\S+", studio.stdout.readline())[0])
                page.wait_for_selector("#word-table tbody tr")
                yield Row("`fstc studio de-en`, until its first result", time.perf_counter() - start)
                yield from _edits(page)
            finally:
                studio.send_signal(signal.SIGINT)
