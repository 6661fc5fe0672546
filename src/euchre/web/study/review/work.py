"""The work behind the review pages. All of it runs in child processes.

A deal's grades travel as a pickle, which the server keeps without opening.
"""

import pickle
from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from euchre import coach, records
from euchre.coach.game_review import panels, summary
from euchre.language import N_, Translator
from euchre.records import RecordedDeal, RecordedGame
from euchre.rules import ActionKind, Game, Move, Rules, Seat, View
from euchre.tables.errors import RefusedError
from euchre.tables.practice.daily import Holding
from euchre.web.presentation import table_state
from euchre.web.study.advice.draft import Draft
from euchre.web.study.fragments import fragment
from euchre.web.study.review import exporting
from euchre.web.study.review.sources import Source
from euchre.web.study.spoilers import holdings_in

MOST_DEALS = 100
"""A longer game has no report as a whole."""

Json = dict[str, Any]


def title_of(content: bytes) -> str:
    """What to list an upload as. Raises why it cannot be reviewed at all."""
    record = records.read(content)
    if not any(deal.positions for game in record.games for deal in game.deals):
        if record.errors:
            problem = N_("No deal in the file could be read. {problem}")
            raise RefusedError("form", problem, problem=record.errors[0])
        raise RefusedError("form", N_("The file holds no deal."))
    return record.title or ", ".join(filter(None, record.games[0].players))


class Outline(NamedTuple):
    """The little that the server's own process needs to know of a game."""

    rules: Rules
    readable_deals: list[int]
    games_in_match: int
    holdings: list[Holding]


def outline(source: Source) -> Outline:
    game = source.game()
    holdings = [
        holding
        for deal in game.deals
        if source.is_chosen and deal.positions
        for seat, hand in zip(game.rules.seats, deal.known_hands(0), strict=True)
        for holding in holdings_in(deal.positions[0], seat, hand)
    ]
    return Outline(game.rules, _readable_deals(source), len(source.record().games), holdings)


def game_from(source: Source, number: int, line: int, step: int) -> str:
    """A game to play on from. It has no seed, so that its later deals are shuffled afresh."""
    recorded = _along(source.deal(number), line)
    deal = recorded.playable(step) if 0 <= step < len(recorded.positions) else None
    if deal is None or deal.turn is None:
        raise RefusedError("form", N_("The game cannot be played on from there."))
    return str(Game.from_deal(deal, score=recorded.score, deals_played=recorded.deals_played))


def grade_deal(source: Source, number: int) -> bytes:
    game = source.game()
    # Where one player's notes stop early, nothing can be said of the others.
    seats = game.humans if source.is_kept and not source.deal(number).outcome else None
    return pickle.dumps(coach.review_deal(game, number - 1, seats))


def overview(source: Source, seat: Seat, t: Translator) -> str:
    """What can be said of a game without the coach."""
    record, game = source.record(), source.game()
    scopes = (False, True) if len(record.games) > 1 else (False,)
    return fragment(
        "overview",
        t,
        named=summary.naming(game.players, game.rules, t),
        source=source,
        game=game,
        title=game.title or record.title,
        games=[
            (source.of_game(at), _same_player(game, seat, each))
            for at, each in enumerate(record.games)
        ],
        obstacles={whole_match: exporting.obstacle(source, whole_match) for whole_match in scopes},
        seat=seat,
        names=_names(source, None, t),
        names_in={deal.number: _names(source, deal.number, t) for deal in game.deals},
        readable=len(_readable_deals(source)),
        most_deals=MOST_DEALS,
    )


def report(source: Source, grades: Sequence[bytes], seat: Seat, t: Translator) -> str:
    review = source.review(list(map(pickle.loads, grades)))
    link = f"{source.path}/deal?seat={seat:d}&number="
    drawn = panels.report(review, seat, t, whose=seat, link=link, joint="#")
    is_own_game = seat == source.seat and not source.is_kept
    offers_practice = is_own_game and bool(summary.costliest(review, seat))
    return fragment("report", t, report=drawn, offers_practice=offers_practice)


def frames(source: Source, number: int, line: int, seat: Seat, t: Translator) -> Markup:
    """The table as dealt, and then after each move, with every known card face up."""
    played, names = source.deal(number), _names(source, number, t)
    deal = _along(played, line)
    shown = [
        {
            "state": _open_table(deal, step, names, seat, t),
            "title": said(deal.moves[step - 1], view, names, t) if step else t("As dealt"),
            "mover": int(deal.moves[step - 1].seat) if step else None,
            "comments": deal.comments(step - 1) if step else [],
            "playable": view.turn is not None and not deal.errors,
            "link": _link_to(deal, step, seat),
        }
        for step, view in enumerate(deal.positions)
    ]
    numbers = _readable_deals(source)
    page = {
        "frames": shown,
        "complete": deal.is_complete,
        "fork": played.lines[line - 1].start + 1 if line else None,
        "previous": max((each for each in numbers if each < number), default=None),
        "next": min((each for each in numbers if each > number), default=None),
    }
    return htmlsafe_json_dumps(page, ensure_ascii=False, separators=(",", ":"))


def commentary(source: Source, graded: bytes, line: int, seat: Seat, t: Translator) -> bytes:
    """What the coach says at each frame."""
    deal: coach.DealReview = pickle.loads(graded)
    _along(deal.record, line)  # Refuses a line that the deal does not have.
    deal = deal.lines[line - 1].deal if line else deal
    review = source.review([deal])
    to_line = f"?seat={seat:d}&number={deal.record.number}&line="
    notes: list[Json] = []
    for step in range(-1, len(deal.record.moves)):
        note = deal.note_at(step)
        figures = fragment("figures", t, note=note, link=Draft.of(note.view).url) if note else ""
        grade = note.grade if note else None
        notes.append(
            {
                "html": str(panels.commentary(review, deal, step, seat, t, link="#"))
                + fragment("learn_more", t, note=note),
                "lines": str(panels.lines(review, deal, step, t, link=to_line, joint="#")),
                "figures": figures,
                "grade": grade and {"kind": grade, "mark": grade.mark, "name": grade.describe(t)},
                "mistake": note
                and grade
                and {"position": str(note.view), "action": str(note.played)},
                "better": [str(card) for card in note.best.cards] if note and grade else [],
            }
        )
    return orjson.dumps({"notes": notes})


def _along(deal: RecordedDeal, line: int) -> RecordedDeal:
    """The alternative line with that number, from 1. Line 0 is the deal as it was played."""
    if not 0 <= line <= len(deal.lines):
        raise RefusedError("missing", N_("This deal has no such alternative line."))
    return deal.lines[line - 1].deal if line else deal


def _link_to(deal: RecordedDeal, step: int, seat: Seat) -> str | None:
    """An address that holds what the seat knew at that step, and leads to nothing else."""
    view = deal.view_of(seat, step)
    return Draft.of(view).url if view and view.hand else None


def _readable_deals(source: Source) -> list[int]:
    return [deal.number for deal in source.game().deals if deal.positions]


def _names(source: Source, number: int | None, t: Translator) -> list[str]:
    """By seat, the players of the game, or those who played the deal with that number."""
    game = source.game()
    stand_ins = {seat: name for index, seat, name in source.stand_ins if index + 1 == number}
    return [stand_ins.get(seat) or game.player(seat, t) for seat in game.rules.seats]


def _same_player(game: RecordedGame, seat: Seat, other: RecordedGame) -> Seat:
    """In a match, people may change seats between games."""
    if other.players[seat] == game.players[seat]:
        return seat
    return next(
        (each for each in seat.clockwise if other.players[each] == game.players[seat]), seat
    )


def _open_table(deal: RecordedDeal, step: int, names: list[str], seat: Seat, t: Translator) -> Json:
    state = table_state(deal.positions[step], names, t, hands=deal.known_hands(step), bottom=seat)
    for each in state["seats"]:
        unknown = range(each["count"] - len(each["cards"]))
        each["cards"] += [{"id": f"?{at}", "label": t("Unknown card")} for at in unknown]
    ending = state["summary"]
    return state | {"summary": None, "prompt": ending["title"] if ending else ""}


def said(move: Move, view: View, names: list[str], t: Translator) -> str:
    action = move.action
    if action.kind is ActionKind.PLAY:
        return f"{names[move.seat]}: {action.cards[0].symbol}"
    return f"{names[move.seat]}: {action.describe(t, by_dealer=move.seat is view.dealer)}"
