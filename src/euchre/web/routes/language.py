"""The language switch."""

from fastapi import APIRouter, Request, Response

from euchre.language import match_language
from euchre.web.rendering import COOKIE_LIFETIME, LANGUAGE_COOKIE, redirect
from euchre.web.site import site_of

router = APIRouter()


@router.get("/language/{tag}")
async def choose_language(request: Request, tag: str) -> Response:
    response = redirect(request.query_params.get("next", "/"))
    if language := match_language(tag):
        response.set_cookie(
            LANGUAGE_COOKIE,
            language,
            max_age=COOKIE_LIFETIME,
            httponly=True,
            secure=site_of(request).origins.is_secure(request),
        )
    return response
