"""Serves the studio on the loopback address until it is interrupted."""

import errno
import socket
import tempfile
import threading
import webbrowser
from contextlib import suppress
from contextvars import Context
from types import FrameType

import uvicorn

from fstcompile import FstcError, Workspace
from fstcompile.studio.guard import Guard
from fstcompile.studio.routes import application
from fstcompile.studio.settings import Settings
from fstcompile.studio.workers import Workers

LOOPBACK = "127.0.0.1"
#: A browser keeps unsaved work by address, so the port is the same each time if it can be.
USUAL_PORTS = range(8631, 8651)


def _listening(port: int | None) -> socket.socket:
    for number in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((LOOPBACK, number))
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
    raise FstcError(f"cannot listen on port {number}: {cause}; name another with --port")


class _Server(uvicorn.Server):
    workers: Workers

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Requests that wait for a worker would hold the server up. An interrupt is its usual end, and no fault."""
        self.workers.close()
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        await self.workers.ended()


def serve(settings: Settings, port: int | None, *, browser: bool) -> None:
    """Print the address, and open it in the `browser` if one is wanted. Port 0 is any that is free."""
    workspace = Workspace(settings.folder)
    if settings.grammar:
        workspace.read(settings.grammar)
    with _listening(port) as listener, tempfile.TemporaryDirectory(prefix="fstc-studio-") as scratch:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms for its second part
        port, workers = listener.getsockname()[1], Workers(settings, scratch)
        app = Guard(application(settings, workspace, workers), port)
        config = uvicorn.Config(
            app,
            loop="asyncio",
            ws="none",
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        server, address = _Server(config), f"http://{LOOPBACK}:{port}/"
        server.workers = workers
        with suppress(KeyboardInterrupt):
            print(f"The studio is at {address} (Ctrl-C stops it)", flush=True)
            if browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            # Outside the command's ledger, which would refuse to save a file that has been read.
            Context().run(server.run, [listener])
