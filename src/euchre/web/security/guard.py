"""The checks that every request passes, and the headers that every answer carries."""

import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from euchre import records
from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import digest
from euchre.web.rendering import COOKIE_LIFETIME, refusal_page
from euchre.web.security.limits import MAX_FORM_BYTES, MAX_NAME_LIST_BYTES
from euchre.web.security.origins import Origins

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_HEALTH = "/healthz"
_TAKES_A_NAME_LIST = re.compile(r"/nights|/leagues|/night/\w+/people")
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Guard:
    """Checks Host, Origin and size, and tells the routes which device is asking."""

    def __init__(self, app: ASGIApp, origins: Origins) -> None:
        self._app = app
        self._origins = origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        token = connection.cookies.get(self._cookie_name(connection), "")
        connection.state.has_cookie = _TOKEN.fullmatch(token) is not None
        if not connection.state.has_cookie:
            token = secrets.token_urlsafe(32)
        connection.state.device = digest(token)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(connection, message, token)
            await send(message)

        refusal = self._refusal(connection)
        if refusal is None:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal_page(Request(scope), refusal)(scope, receive, send_with_headers)

    def _refusal(self, connection: HTTPConnection) -> RefusedError | None:
        headers = connection.headers
        # A monitor may ask by any name, and learns nothing.
        if not (self._origins.accepts_host(connection) or connection.scope["path"] == _HEALTH):
            return RefusedError(
                "forbidden",
                N_("This server does not answer to that name. Its host can set --public-url."),
            )
        if connection.scope.get("method") in ("GET", "HEAD"):
            return None
        if not self._origins.accepts_origin(connection):
            return RefusedError(
                "forbidden",
                N_("That request came from another site. Please start again at {url}."),
                url=self._origins.url_of(connection),
            )
        limit = _most_bytes(connection.scope["path"])
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > limit:
            return RefusedError(
                "size",
                N_("A request must state its size, which can be at most {limit} bytes."),
                limit=limit,
            )
        return None

    def _add_headers(self, connection: HTTPConnection, start: Message, token: str) -> None:
        start.setdefault("headers", [])
        headers = MutableHeaders(scope=start)
        headers.update(_HEADERS)
        if connection.scope["path"].startswith("/static/"):
            headers.setdefault("cache-control", "no-cache")
            return
        headers.setdefault("cache-control", "no-store")
        if start["status"] < 400 and connection.scope["path"] != _HEALTH:
            # Sent again with every page, so that it lasts for as long as somebody plays.
            headers.append("set-cookie", self._set_cookie(connection, token))

    def _cookie_name(self, connection: HTTPConnection) -> str:
        # The prefix stops a neighbouring subdomain from planting a token of its own.
        return "__Host-euchre" if self._origins.is_secure(connection) else "euchre"

    def _set_cookie(self, connection: HTTPConnection, token: str) -> str:
        carrier = Response()
        # Lax, not Strict: a player who follows a link from a chat must be known again.
        carrier.set_cookie(
            self._cookie_name(connection),
            token,
            max_age=COOKIE_LIFETIME,
            httponly=True,
            samesite="lax",
            secure=self._origins.is_secure(connection),
        )
        return carrier.headers["set-cookie"]


def _most_bytes(path: str) -> int:
    if path == "/uploads":
        return records.MAX_BYTES
    return MAX_NAME_LIST_BYTES if _TAKES_A_NAME_LIST.fullmatch(path) else MAX_FORM_BYTES
