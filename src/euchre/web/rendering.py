"""Pages, in the visitor's language."""

from base64 import urlsafe_b64decode

from fastapi import Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.requests import HTTPConnection

from euchre.language import LANGUAGES, EuchreError, Translator, language_from_header, translator
from euchre.web.presentation import templates

LANGUAGE_COOKIE = "euchre-language"
CHOICES_COOKIE = "euchre-choices"
COOKIE_LIFETIME = 400 * 24 * 3600  # Browsers keep none for longer.

_STATUSES = {
    "password": 401,
    "forbidden": 403,
    "host": 403,
    "watching": 403,
    "missing": 404,
    "network": 409,
    "size": 413,
    "rate": 429,
    "full": 503,
    "damaged": 503,
    "newer": 503,
    "unavailable": 503,
}


def translator_for(connection: HTTPConnection) -> Translator:
    chosen = connection.cookies.get(LANGUAGE_COOKIE, "")
    if connection.scope["type"] == "websocket":
        # A browser may send other headers for a socket than for its page, so the page says.
        chosen = connection.query_params.get("lang", chosen)
    if chosen not in LANGUAGES:
        chosen = language_from_header(connection.headers.get("accept-language"))
    return translator(chosen)


def render(request: Request, template: str, status_code: int = 200, **context: object) -> Response:
    speaker = translator_for(request)
    page = (
        templates(speaker)
        .get_template(template)
        .render(
            lang=speaker.language,
            languages=LANGUAGES,
            translator=speaker,
            path=_own_path(request),
            kept_choices=_kept_choices(request),
            **context,
        )
    )
    return HTMLResponse(page, status_code, {"content-language": speaker.language})


def redirect(path: str) -> Response:
    """Send the browser to a page of ours. Anything that could name another site becomes "/"."""
    is_ours = path.startswith("/") and not path.startswith("//") and "\\" not in path
    return RedirectResponse(path if is_ours and path.isprintable() else "/", 303)


def status_of(error: EuchreError) -> int:
    return _STATUSES.get(error.code, 400)


def refusal_page(request: Request, error: EuchreError) -> Response:
    """A page for a person, or JSON for a script."""
    message, status = error.describe(translator_for(request)), status_of(error)
    if "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"error": message}, status)
    return render(request, "error.html", status, status=status, message=message)


def _kept_choices(request: Request) -> str:
    """The copy of the browser's settings that routes/phone.py keeps for it."""
    try:
        return urlsafe_b64decode(request.cookies.get(CHOICES_COOKIE, "") + "==").decode()
    except ValueError:
        return ""


def _own_path(request: Request) -> str:
    """Where the language switch leads back to."""
    if request.method != "GET":
        return "/"
    query = request.scope["query_string"].decode("latin-1")
    return str(request.scope["path"]) + (f"?{query}" if query else "")
