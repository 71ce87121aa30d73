"""Lets through only the requests of the studio's own page, and forbids that page to reach anything else."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_REQUEST_BYTES = 30_000_000

_HEADERS = {
    # The editor writes style sheets of its own.
    "content-security-policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "media-src blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}


class Guard:
    """Another site can make a browser send requests to this machine, and even point its own host name here."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    def refusal(self, method: str, headers: Headers) -> tuple[str, int] | None:
        host = headers.get("host", "").lower()
        if host not in self.hosts:
            return "The studio answers only at the address that it printed.", 403
        is_own = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        if not is_own or headers.get("origin", f"http://{host}") != f"http://{host}":
            return "The studio takes no requests from other sites. Type its address into the browser.", 403
        if "upgrade" in headers and headers["upgrade"].lower() == "websocket":
            return "The studio has no websockets.", 403
        if method in ("GET", "HEAD"):
            return None
        if headers.get("content-type") != "application/json":  # which a form cannot send
            return "The request must be JSON.", 415
        length = headers.get("content-length", "")
        if not length.isdecimal() or int(length) > MAX_REQUEST_BYTES:
            return f"The request must have a length, within the limit of {MAX_REQUEST_BYTES:,} bytes.", 413
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self.refusal(scope["method"], Headers(scope=scope))
        await (PlainTextResponse(*refusal) if refusal else self.app)(scope, receive, with_headers)
