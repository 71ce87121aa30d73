"""A running studio, and a real browser."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

#: Without these, Chromium itself calls its makers.
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def running(folder, *arguments, env=None):
    """The command's process, with the `address` that it printed."""
    command = [sys.executable, "-P", "-m", "fstcompile", "studio", "--port", "0", "--no-browser", *arguments]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=env)
    try:
        process.address = re.search(r"http://\S+/", process.stdout.readline() or process.stderr.read())[0]
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        process.errors = process.communicate(timeout=30)[1]


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    if not (path := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=120_000)  # with empty caches, kernels and lexicons are built first
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser):
    """Opens an address in a new profile. No script may fail, and no request may go anywhere else."""
    context, faults, own = browser.new_context(viewport={"width": 1366, "height": 768}), [], []
    context.set_default_timeout(120_000)
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    context.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(tuple(own)) or faults.append(sent.url))

    def visit(address):
        own.append(address.partition("#")[0])
        page = context.new_page()
        page.goto(address)
        return page

    yield visit
    context.close()
    assert faults == []
