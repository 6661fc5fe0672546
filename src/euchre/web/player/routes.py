"""The routers of this package, as one."""

from fastapi import APIRouter

from euchre.web.player import data, games, links, profile, style

router = APIRouter()
for module in (games, profile, links, style, data):
    router.include_router(module.router)
