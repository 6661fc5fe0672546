"""The web application: its routes, and what it answers when one of them refuses."""

import logging
import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.staticfiles import StaticFiles

from euchre.language import EuchreError
from euchre.tables.errors import UnavailableError
from euchre.web import tutorial
from euchre.web.clubs import routes as clubs
from euchre.web.player import routes as player
from euchre.web.refusals import NoSuchPageError, UnreadableRequestError
from euchre.web.rendering import refusal_page
from euchre.web.routes import (
    fairness,
    health,
    home,
    invitations,
    language,
    open_tables,
    password,
    phone,
    rooms,
    rules,
    settings,
    socket,
    table,
)
from euchre.web.security.guard import Guard
from euchre.web.security.password import Gate
from euchre.web.site import Site
from euchre.web.study import routes as study
from euchre.web.study.progress import routes as progress
from euchre.web.study.waiting import NotReadyError, ask_again

_ROUTES = (
    socket,
    health,
    password,
    home,
    table,
    fairness,
    invitations,
    open_tables,
    rooms,
    settings,
    player,
    language,
    phone,
    rules,
    tutorial,
    study,
    progress,
    clubs,
)

logger = logging.getLogger(__name__)


def create_app(site: Site) -> FastAPI:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")

    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.site = site
    for module in _ROUTES:
        app.include_router(module.router)
    files = StaticFiles(directory=Path(__file__).parent / "static")
    # Only files are compressed: the size of a compressed page can betray a secret in it.
    app.mount("/static", GZipMiddleware(files, compresslevel=5))
    # The last to be added is the first to see a request.
    if site.password:
        app.add_middleware(Gate, password=site.password)
    app.add_middleware(Guard, origins=site.origins)
    for kind in (EuchreError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    app.add_exception_handler(NotReadyError, ask_again)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, UnavailableError):
        logger.warning("The database is not answering: %s", error.cause)
    if isinstance(error, EuchreError):
        return refusal_page(request, error)
    if isinstance(error, HTTPException) and error.status_code in (404, 405):
        return refusal_page(request, NoSuchPageError())
    return refusal_page(request, UnreadableRequestError())
