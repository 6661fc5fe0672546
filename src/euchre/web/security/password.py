"""The family password, which stands before every page and socket when the host has set one."""

import hashlib
import hmac
import unicodedata

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from euchre.language import N_
from euchre.tables.errors import RefusedError, SetupError
from euchre.web.rendering import refusal_page, render, status_of, translator_for
from euchre.web.security.limits import Allowance, Allowances, Rate

PASS_COOKIE = "euchre-pass"
GUESSES_FROM_AN_ADDRESS = Rate(10, 1 / 10)
GUESSES_IN_ALL = Rate(200, 1 / 2)

# None of these holds anything of a player's, and the password's own page needs most of them.
_OPEN_PATHS = (
    "/healthz",
    "/manifest.webmanifest",
    "/service-worker.js",
    "/offline",
    "/rules",
    "/choices",
    "/password",
)
_OPEN_FOLDERS = ("/static/", "/language/")


class PasswordNeededError(RefusedError):
    def __init__(self) -> None:
        super().__init__("password", N_("This site needs a password. Please reload the page."))


class Password:
    """A browser that has given it holds a pass, which every process with that password accepts."""

    def __init__(self, password: str) -> None:
        self._text = _plain(password)
        if not self._text:
            raise SetupError(N_("The password cannot be only spaces."))
        # Slow, so that a pass is of little help in guessing the password.
        self._key = hashlib.scrypt(self._text, salt=b"best-bower pass", n=2**14, r=8, p=1)
        self._guesses = Allowances(GUESSES_FROM_AN_ADDRESS)
        self._all_guesses = Allowance(GUESSES_IN_ALL)

    def admits(self, connection: HTTPConnection) -> bool:
        shown = connection.cookies.get(PASS_COOKIE, "").encode(errors="replace")
        return hmac.compare_digest(shown, self._pass_for(connection).encode())

    def exchange(self, connection: HTTPConnection, guess: str) -> str:
        """A pass for the right password. Only wrong guesses count towards the limits."""
        own = self._guesses.of(connection)
        if not (own.take() and self._all_guesses.take()):
            raise RefusedError("rate", N_("Too many wrong passwords. Please wait a minute."))
        if not hmac.compare_digest(_plain(guess), self._text):
            raise RefusedError("password", N_("That is not the password. Please try again."))
        own.give_back()
        self._all_guesses.give_back()
        return self._pass_for(connection)

    def _pass_for(self, connection: HTTPConnection) -> str:
        return hmac.new(self._key, connection.state.device.encode(), "sha256").hexdigest()


class Gate:
    """Asks for the password in place of whatever was asked for."""

    def __init__(self, app: ASGIApp, password: Password) -> None:
        self._app = app
        self._password = password

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or self._lets_through(HTTPConnection(scope)):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await password_page(Request(scope))(scope, receive, send)

    def _lets_through(self, connection: HTTPConnection) -> bool:
        path = connection.scope["path"]
        return (
            path in _OPEN_PATHS
            or path.startswith(_OPEN_FOLDERS)
            or self._password.admits(connection)
        )


def password_page(
    request: Request, error: RefusedError | None = None, next_path: str | None = None
) -> Response:
    refusal = error or PasswordNeededError()
    if "text/html" not in request.headers.get("accept", ""):
        return refusal_page(request, refusal)
    problem = error and error.describe(translator_for(request))
    return render(request, "password.html", status_of(refusal), error=problem, next_path=next_path)


def _plain(typed: str) -> bytes:
    """The password is told by telephone, so capitals and spaces do not matter."""
    text = unicodedata.normalize("NFKC", typed).casefold()
    return "".join(text.split()).encode(errors="replace")
