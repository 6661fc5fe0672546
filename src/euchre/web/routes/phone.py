"""What a phone needs to keep the site on its home screen, and to remember its owner's choices."""

from base64 import urlsafe_b64encode
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse

from euchre.web.refusals import UnreadableRequestError
from euchre.web.rendering import CHOICES_COOKIE, COOKIE_LIFETIME, render, translator_for
from euchre.web.site import site_of

router = APIRouter()

_LONGEST_COOKIE = 3800  # Browsers drop one of over 4096 bytes, with its name and attributes.
_SERVICE_WORKER = Path(__file__).parent.parent / "static/js/phone/service-worker.js"
_RAIL = "#09261c"


@router.api_route("/manifest.webmanifest", methods=["GET", "HEAD"])
def manifest(request: Request) -> Response:
    t = translator_for(request)
    icons = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-full-512", 512, "maskable")]
    described = {
        "id": "/",
        "name": "Best Bower",
        "short_name": "Euchre",
        "description": t("Euchre with bots or friends, on any device, with no account."),
        "lang": t.language,
        "start_url": "/",
        "display": "standalone",
        "background_color": _RAIL,
        "theme_color": _RAIL,
        "icons": [
            {
                "src": f"/static/images/{name}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
    }
    return JSONResponse(described, media_type="application/manifest+json")


@router.get("/service-worker.js")
def service_worker() -> Response:
    """Here and not under /static, since a worker serves only the pages below its own address."""
    return FileResponse(_SERVICE_WORKER, media_type="text/javascript")


@router.get("/offline")
def offline_page(request: Request) -> Response:
    return render(request, "offline.html")


@router.post("/choices")
async def keep_choices(request: Request) -> Response:
    """Keep the browser's settings in a cookie, from which every page gives them back.

    Safari forgets what a script has stored after a week without a visit, but not a server's cookie.
    """
    choices = urlsafe_b64encode(await request.body()).decode().rstrip("=")
    if len(choices) > _LONGEST_COOKIE:
        raise UnreadableRequestError
    response = Response(status_code=204)
    secure = site_of(request).origins.is_secure(request)
    response.set_cookie(CHOICES_COOKIE, choices, COOKIE_LIFETIME, secure=secure, httponly=True)
    return response
