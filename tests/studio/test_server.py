"""The studio's server: whom it answers, and how it starts and stops."""

import json
import os
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.studio.conftest import running

pytestmark = pytest.mark.extras

JSON = {"Content-Type": "application/json"}
SAVE = json.dumps({"name": "new.yaml", "text": "rules: {}", "version": ""})
WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
ENDLESS = "phones: a b\nrules:\n" + "".join(
    f"  r{at}: a -> b / a []{{12}} _ b{{0,{at % 20 + 1}}} a{{0,{at // 20 + 1}}}\n" for at in range(80)
)


def request(studio, method, path, body=None, headers=None):
    connection = HTTPConnection(urlsplit(studio.address).netloc)
    connection.request(method, path, body, headers or {})
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def words(studio, text, sequence=""):
    body = json.dumps({"source": {"name": "g.yaml", "text": text}, "lines": ["a"], "accents": []})
    return json.loads(request(studio, "POST", "/api/words", body, JSON | {"X-Sequence": sequence})[1])


def workers_of(studio):
    return subprocess.run(["pgrep", "-P", str(studio.pid)], capture_output=True, text=True).stdout.split()


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with running(folder := tmp_path_factory.mktemp("studio"), "--time-limit", "3000") as process:
        yield process
    assert (process.returncode, process.errors, os.listdir(folder)) == (0, "", [])


def test_it_listens_on_loopback_alone():
    from fstcompile.studio.server import _listening

    with _listening(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "other.example:{port}", "Origin": "http://other.example:{port}"},
        {"Host": "127.0.0.1.other.example:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        WEBSOCKET,
        WEBSOCKET | {"Origin": "https://other.example"},
    ],
)
def test_other_sites_and_host_names_are_refused(studio, headers):
    headers = {name: value.format(port=urlsplit(studio.address).port) for name, value in headers.items()}
    for path in ("/", "/static/main.js", "/api/files"):
        assert request(studio, "GET", path, headers=headers)[0] == 403
    assert request(studio, "POST", "/api/save", SAVE, JSON | headers)[0] == 403


def test_a_request_that_the_page_never_makes_is_refused(studio):
    assert request(studio, "POST", "/api/save", SAVE, {"Content-Type": "text/plain"})[0] == 415
    assert request(studio, "POST", "/api/save", None, JSON | {"Content-Length": "99999999"})[0] == 413
    assert request(studio, "POST", "/api/save", "[", JSON)[0] == request(studio, "POST", "/api/x", "{}", JSON)[0] == 400
    assert request(studio, "GET", "/static/../server.py")[0] == 404
    for name in ("save", "words"):
        assert "reload the page" in request(studio, "POST", f"/api/{name}", '{"name": 1}', JSON)[1]


def test_a_newer_edit_does_not_wait_for_an_endless_one(studio):
    with ThreadPoolExecutor() as pool:
        assert words(studio, "rules: {r: a -> i}")["rows"]
        endless = pool.submit(words, studio, ENDLESS, "page")
        time.sleep(1)
        assert ">u<" in words(studio, "rules: {r: a -> u}", "page")["rows"][0]
        assert endless.result() == {"outdated": True}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_it_and_its_workers_in_the_midst_of_a_compile(tmp_path, number):
    folder, scratch = tmp_path / "work", tmp_path / "scratch"
    folder.mkdir(), scratch.mkdir()
    with running(folder, env=os.environ | {"TMPDIR": str(scratch)}) as studio, ThreadPoolExecutor() as pool:
        pool.submit(words, studio, ENDLESS)
        while not (workers := workers_of(studio)):
            time.sleep(0.1)
        studio.send_signal(number)
        studio.wait(30)
    assert (studio.returncode, studio.errors, os.listdir(folder), os.listdir(scratch)) == (0, "", [], [])
    with pytest.raises(ProcessLookupError):
        os.kill(int(workers[0]), 0)


def test_it_does_not_start_on_a_busy_port_or_a_file_elsewhere(fstc, write, tmp_path, monkeypatch):
    write("outside.yaml", "rules: {}"), write("work/notes.txt", "")
    monkeypatch.chdir(tmp_path / "work")
    assert "is not a file in the working folder" in fstc("studio", "../outside.yaml", code=1).output
    assert "did you mean 'de-en'" in fstc("studio", "de-em", code=1).output
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "it is in use" in fstc("studio", "--port", busy.getsockname()[1], code=1).output
