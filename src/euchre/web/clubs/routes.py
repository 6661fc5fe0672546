"""Every route of club nights, seasons and leagues."""

from fastapi import APIRouter

from euchre.web.clubs import leagues, organisers, seasons
from euchre.web.clubs.nights import deals, desk, exports, opening, players, printing, scores

MODULES = (opening, desk, scores, players, deals, printing, exports, seasons, leagues, organisers)

router = APIRouter()
for module in MODULES:
    router.include_router(module.router)
