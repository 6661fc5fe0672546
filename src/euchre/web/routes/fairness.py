"""The page on which a table's shuffles can be checked."""

from typing import Any

from fastapi import APIRouter, Request, Response

from euchre.language import Translator
from euchre.tables.fairness import Shuffle
from euchre.tables.state import TableState
from euchre.web.presentation.seat_names import seat_names
from euchre.web.rendering import render, translator_for
from euchre.web.site import player_of, state_of

router = APIRouter()


@router.get("/t/{table_id}/fairness")
async def fairness_page(request: Request, table_id: str) -> Response:
    state, t = await state_of(request, table_id), translator_for(request)
    own = state.seat_of(await player_of(request))
    deals = [
        _proof(state, index, shuffle, own, t)
        for index, shuffle in enumerate(state.shuffles)
        if shuffle
    ]
    return render(
        request, "fairness.html", table_id=table_id, rules=state.options.rules, deals=deals
    )


def _proof(
    state: TableState, index: int, shuffle: Shuffle, own: int | None, t: Translator
) -> dict[str, Any]:
    rules, is_over = state.options.rules, index < len(state.finished_deals)
    # A seat's name today was not always its name then.
    chosen = [
        name if seat in shuffle.seats or (index, seat) not in state.played_by_others else None
        for seat, name in enumerate(state.names)
    ]
    deck, size = [str(card) for card in shuffle.deck(rules)], rules.hand_size
    hands = [deck[seat * size : (seat + 1) * size] for seat in rules.seats]
    return {
        "number": index + 1,
        "names": seat_names(chosen, t),
        "own": own if own is not None and chosen[own] is not None else None,
        "commitment": shuffle.commitment,
        "randomness": list(zip(shuffle.seats, shuffle.randomness, strict=True)),
        "secret": shuffle.secret if is_over else None,
        "hands": hands if is_over else None,
        "kitty": deck[len(hands) * size :] if is_over else None,
        "command": shuffle.check_command(rules) if is_over else None,
    }
