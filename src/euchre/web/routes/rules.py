"""The rules of the game, and how the cards rank at one table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from euchre.web.presentation.ranking import rankings
from euchre.web.presentation.rule_book import rule_book
from euchre.web.rendering import render, translator_for
from euchre.web.site import state_of

router = APIRouter()


@router.api_route("/rules", methods=["GET", "HEAD"])
def rules_page(request: Request) -> Response:
    return render(request, "rules.html", book=rule_book(translator_for(request)))


@router.get("/t/{table_id}/ranking")
async def ranking(request: Request, table_id: str) -> Response:
    state = await state_of(request, table_id)
    return JSONResponse(rankings(state.options.rules, translator_for(request)))
