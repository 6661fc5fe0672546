"""The advice page: a position is tapped in, its address holds it, and the coach answers."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from euchre import coach, entry
from euchre.coach.decision import wildcards
from euchre.language import N_, EuchreError, Translator
from euchre.rules import FORMS, Move, Phase, Suit, sort_hand
from euchre.tables.errors import RefusedError, UnavailableError
from euchre.web.jobs import child
from euchre.web.refusals import TooFastError
from euchre.web.rendering import render, status_of, translator_for
from euchre.web.site import site_of
from euchre.web.study.advice import edits
from euchre.web.study.advice.draft import Draft
from euchre.web.study.fragments import fragment
from euchre.web.study.spoilers import holdings_in, refuse_spoilers
from euchre.web.study.waiting import analysed

router = APIRouter()

SAMPLES = tuple(coach.DEFAULT_SAMPLES * times for times in (1, 5, 25))
# Colours alternate, and the joker has a row of its own.
_PICKER_ROWS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, None)


@router.get("/advice")
async def advice_page(request: Request) -> Response:
    _count_tap(request)
    t, draft = translator_for(request), Draft()
    try:
        given = await _draft_of(request)
        await _refuse_spoiler(request, given)
        draft, refusal = given, None
    except UnavailableError:
        raise
    except EuchreError as error:
        refusal = error
    problem = refusal or draft.problem
    return render(
        request,
        "study/advice.html",
        status_of(problem) if problem else 200,
        refusal=refusal and refusal.describe(t),
        query=draft.query,
        position=await asyncio.to_thread(_draw, draft, t),
    )


@router.get("/advice/edit")
async def edit_position(request: Request, edit: str, value: str = "") -> dict[str, Any]:
    _count_tap(request)
    before = await _draft_of(request)
    draft = await asyncio.to_thread(edits.edited, before, edit, value)
    await _refuse_spoiler(request, draft)
    html = await asyncio.to_thread(_draw, draft, translator_for(request))
    return {"query": draft.query, "html": html, "erased": edits.erases(edit, before, draft)}


@router.get("/advice/answer")
async def answer(request: Request, samples: int = SAMPLES[0]) -> dict[str, str]:
    draft = await _draft_of(request)
    view = draft.view
    if view is None:
        raise RefusedError("form", N_("Pick your cards and the upcard first."))
    # With `x` in the hand, each of several fillings gets that many.
    offered = SAMPLES[:-1] if draft.held.low_cards else SAMPLES
    if samples not in offered:
        problem = N_("The number of samples must be one of {numbers}.")
        raise RefusedError("form", problem, numbers=offered)
    await _refuse_spoiler(request, draft)
    work = partial(_advise, draft, samples)
    key = "advice", draft, samples
    advice, comparison = await analysed(
        request, key, work, view.rules, is_long=samples > SAMPLES[0]
    )
    t = translator_for(request)
    html = fragment(
        "answer",
        t,
        advice=advice,
        comparison=comparison,
        names=_seat_names(draft, t),
        draft=draft,
        draft_of=partial(Draft.of, tempers=draft.tempers),
        more=next((count for count in offered if count > samples), None),
    )
    return {"html": html}


async def _draft_of(request: Request) -> Draft:
    return await asyncio.to_thread(Draft.from_query, request.query_params, translator_for(request))


def _count_tap(request: Request) -> None:
    """Drawing a position is the one piece of this page's work that the server does itself."""
    if not site_of(request).taps.of(request).take():
        raise TooFastError


def _advise(draft: Draft, samples: int) -> tuple[coach.Advice, wildcards.Comparison | None]:
    views = list(draft.views())
    fillings = wildcards.fillings_that_matter(views, draft.hand) if draft.held.low_cards else []
    progress = _reporter(samples * max(len(fillings), 1))
    advise = partial(coach.advise, samples=samples, progress=progress, tempers=draft.tempers)
    if not fillings:
        return advise(views[0]), None
    comparison = wildcards.compare(fillings, advise)
    return comparison.typical.advice, comparison


def _reporter(total: int) -> Callable[[int], None]:
    done = 0

    def count(batch: int) -> None:
        nonlocal done
        done += batch
        child.report(done / total)

    return count


async def _refuse_spoiler(request: Request, draft: Draft) -> None:
    if draft.problem is None and draft.view and draft.table:
        hands = entry.possible_hands(entry.Hand(draft.hand, draft.low_cards), draft.table)
        holdings = [each for hand in hands for each in holdings_in(draft.view, draft.you, hand)]
        await refuse_spoilers(request, holdings, in_any_suits=True)


def _draw(draft: Draft, t: Translator) -> str:
    problem = draft.problem
    table = None if problem else draft.table
    deck, options = draft.rules.deck, FORMS[draft.rules.form].options
    context: dict[str, Any] = {
        "draft": draft,
        "forms": FORMS,
        "scores": zip(edits.SCORE_FIELDS, _team_names(draft, t), draft.score, strict=False),
        "house_rules": {name: str(getattr(draft.rules, name)).lower() for name in options},
        "problem": problem,
        "table": table,
        "names": _seat_names(draft, t),
        "hand": sort_hand(draft.hand, table.trump if table else None),
        "missing": 0 if problem else draft.cards_missing,
        "moves": [] if problem else _moves(draft),
        "rows": [[card for card in deck if card.suit is suit] for suit in _PICKER_ROWS],
        "pickable": [] if problem else edits.pickable_cards(draft),
        "actions": [] if problem else edits.spoken_actions(draft),
        "plays": {} if problem else edits.plays_by_card(draft),
        "can_pass": not problem and draft.view and edits.can_pass_to_you(draft),
        "is_your_turn": not problem and draft.view and draft.view.turn is draft.you,
        "question": "" if problem else _question(draft, t),
    }
    return fragment("position", t, **context)


def _moves(draft: Draft) -> list[Move]:
    seats = [move.seat for move in draft.table.history] if draft.table else []
    return list(map(Move, seats, draft.history))


def _question(draft: Draft, t: Translator) -> str:
    table, missing = draft.table, draft.cards_missing
    if missing == draft.rules.hand_size:
        return t("Tap your five cards") if draft.rules.has_upcard else t("Tap your six cards")
    if missing:
        return t.plural(
            "Tap {count} more card of yours", "Tap {count} more cards of yours", missing
        )
    if table is None:
        return t("Tap the upcard")
    if table.turn is None:
        return t("The deal is over.")
    if table.turn is draft.you:
        return t("To go further, tap what you did")
    name = t("your partner") if draft.you.partners == (table.turn,) else table.turn.describe(t)
    if table.phase is Phase.PLAY:
        return t("Which card did {name} play?", name=name)
    if table.phase is Phase.GO_UNDER:
        return t("Did {name} go under? If so, tap the three cards", name=name)
    return t("What did {name} do?", name=name)


def _seat_names(draft: Draft, t: Translator) -> list[str]:
    # The rules' refusals speak of the compass points, so the page must too.
    return [t("You") if seat is draft.you else seat.describe(t) for seat in draft.rules.seats]


def _team_names(draft: Draft, t: Translator) -> list[str]:
    if draft.you.partners:
        return [t("We"), t("They")]
    return [t("You"), *(seat.describe(t) for seat in draft.you.clockwise[:-1])]
