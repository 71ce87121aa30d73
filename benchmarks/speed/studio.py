"""The studio in Chromium: from a keystroke in de-en until 200 words in four accents are drawn again."""

import random
import re
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from typing import Any

import fstcompile
from benchmarks.measure import FSTC, Row

WORDS = 200
#: What is replaced, and each text in turn that takes its place. None is compiled twice.
EDITS = {
    "a probability": (r"voiceless-th: as-s \K[\d.]+(?=\n *w-as-v)", ["0.2", "0.9", "0.3", "0.8", "0.1", "0.7", "0.4"]),
    "a rule's output": (r"V<y> -> \K[^\"]+", ["ɪ", "u", "ɛ", "ʊ", "æ", "ɑ", "ʌ"]),
    "an early rule's output, to a phone that is new": (r"V<y> -> \K[^\"]+", ["ɨ", "ʉ", "ɯ", "ɵ", "ɤ", "ɘ", "ɶ"]),
    "a probability, to 0.5, where forms tie": (r"voiced-th: as-d \K[\d.]+", ["0.5"]),
}
#: Makes an edit, and gives the seconds until the frame after its result has been painted.
_TIMED_EDIT = """async ([pattern, insert]) => {
  const { editor } = await import("/static/draft.js");
  const [lead, old] = pattern.split("\\\\K"), found = editor.text.match(new RegExp(`(?<=${lead})${old}`));
  const start = performance.now();
  await new Promise((resolve) => {
    new MutationObserver(resolve).observe(document.querySelector("#word-summary"), { childList: true });
    editor.view.dispatch({ changes: { from: found.index, to: found.index + found[0].length, insert } });
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return (performance.now() - start) / 1000;
}"""
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def _edits(page: Any) -> Iterator[Row]:
    words = random.Random(0).sample(
        [word for word in fstcompile.load_lexicon("cmudict").words if word.isalpha()], WORDS
    )
    page.set_input_files("#list-file", {"name": "w.txt", "mimeType": "text/plain", "buffer": "\n".join(words).encode()})
    page.get_by_text(f"{WORDS} words").first.wait_for()
    for name, (pattern, texts) in EDITS.items():
        times = []
        for text in texts:
            page.wait_for_selector("#checks:not(.busy)", state="attached")
            times.append(page.evaluate(_TIMED_EDIT, [pattern, text]))
        slowest = f"; the slowest of {len(times)} took {max(times) * 1000:.0f} ms" * (len(times) > 1)
        yield Row(f"{WORDS} words after an edit to {name}{slowest}", statistics.median(times))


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
