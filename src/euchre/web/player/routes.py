"""The routers of this package, as one."""

from fastapi import APIRouter

from euchre.web.player import data, games, links, profile

router = APIRouter()
for module in (games, profile, links, data):
    router.include_router(module.router)
