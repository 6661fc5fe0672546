"""Where the family password is given."""

from fastapi import APIRouter, Request, Response

from euchre.tables.errors import RefusedError
from euchre.web.rendering import COOKIE_LIFETIME, redirect
from euchre.web.security.password import PASS_COOKIE, password_page
from euchre.web.site import site_of

router = APIRouter()


@router.post("/password")
async def give_password(request: Request) -> Response:
    site = site_of(request)
    async with request.form(max_files=0) as form:
        guess, next_path = str(form.get("password", "")), str(form.get("next", "/"))
    response = redirect(next_path)
    if site.password is None:
        return response
    try:
        given = site.password.exchange(request, guess)
    except RefusedError as error:
        return password_page(request, error, next_path)
    secure = site.origins.is_secure(request)
    response.set_cookie(PASS_COOKIE, given, max_age=COOKIE_LIFETIME, httponly=True, secure=secure)
    return response
