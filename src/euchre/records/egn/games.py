"""Euchre Game Notation: one game in JSON."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from euchre.language import N_, EuchreError, Message
from euchre.records import limits
from euchre.records.egn import keys, ruleset
from euchre.records.egn.deals import read_deal, write_deal
from euchre.records.fields import Field
from euchre.records.marks import with_marks_in_place
from euchre.records.problems import RecordError
from euchre.records.record import (
    UNNAMED,
    RecordedGame,
    with_deal,
    with_loner_needing_five,
    with_unknown_rules,
    with_warning,
)
from euchre.records.replay.transcript import Transcript
from euchre.rules import Seat, Team
from euchre.rules.errors import quoted

FILE_TYPE = "Euchre Game Notation"
_VERSION = "1.4"
_MAX_PLAYER_IDS = 10
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)|[T ]\d\d:\d\d(:\d\d(\.\d+)?)?)",
    re.ASCII,
)


def check_version(file: Field) -> None:
    version = file["version"].text().strip()
    if version.partition(".")[0] not in ("", "0", "1"):
        raise RecordError(
            "unknown_version",
            N_("The file is in version {version} of its format: upgrade Best Bower to read it."),
            version=quoted(version),
        )


def read_game(file: Field) -> RecordedGame:
    check_version(file)
    metadata = file["metadata"]
    deals = file["deals"].required().items(limits.MAX_DEALS_IN_EGN)
    description, terms = ruleset.read_rules_line(
        metadata["description"].text(), ruleset.read_ruleset(metadata["ruleset"])
    )
    players = [read_player(player) for player in metadata["players"].items(len(Seat))]
    kept: dict[str, Any] = {"players": players, "gameId": metadata["gameId"].text()}
    if metadata["finalScore"].value:
        kept["finalScore"] = _score(metadata["finalScore"])
    game = RecordedGame(
        terms.rules,
        _score(metadata["initialScore"]) if metadata["initialScore"].value else (0, 0),
        players=(*(player["name"] for player in players), *UNNAMED[len(players) :]),
        title=metadata["title"].text(),
        description=description,
        date=metadata["date"].text(),
        _deals_before=terms.deals_played,
        _kept=kept,
    )
    if terms.loner_needs_five:
        game = with_loner_needing_five(game)
    game = with_unknown_rules(game, terms.unknown_rules)
    for message in keys.unknown_keys(file, keys.GAME):
        game = with_warning(game, "unknown_key", message)
    for deal in deals:
        game = with_deal(game, _transcript(deal))
    if (stated := kept.get("finalScore", game.score)) != game.score:
        template = N_("The record gives the final score as {stated}, but the deals make {score}.")
        message = Message(
            template, stated="{}-{}".format(*stated), score="{}-{}".format(*game.score)
        )
        game = with_warning(game, "final_score_differs", message)
    return game


def _transcript(deal: Field) -> Transcript | EuchreError:
    try:
        return read_deal(deal)
    except EuchreError as error:
        if error.code == "unsupported_rule":
            raise
        return error


def _score(field: Field) -> tuple[int, int]:
    points = field.items(len(Team))
    if len(points) != len(Team):
        raise field.wrong(Message(N_("a number for each team")))
    return points[0].number(), points[1].number()


def read_player(field: Field) -> dict[str, Any]:
    """A player in the form of EGN's object, whether it was written as that or as a name."""
    if not isinstance(field.value, dict):
        return {"name": field.text()}
    player: dict[str, Any] = {"name": field["name"].text()}
    if identity := field["id"].text():
        player = {"id": clip(identity, limits.MAX_NAME), **player}
    if known_as := field["playerIds"].items(_MAX_PLAYER_IDS):
        player["playerIds"] = [
            {key: clip(entry[key].text(), limits.MAX_NAME) for key in ("id", "source")}
            for entry in known_as
        ]
    return player


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def write_game(game: RecordedGame) -> dict[str, Any]:
    if len(game.deals) > limits.MAX_DEALS_IN_EGN:
        raise RecordError(
            "too_many_deals",
            N_("EGN holds at most {limit} deals in a game."),
            limit=limits.MAX_DEALS_IN_EGN,
        )
    deals = []
    for index, deal in enumerate(game.deals):
        deal = deal._transcribed()
        if deal._transcript is None:
            raise RecordError(
                "unreadable_deal",
                N_("Nothing was written, since a deal would be lost. {problem}"),
                problem=deal.errors[0],
            )
        course = with_marks_in_place(deal._transcript.course, deal._steps)
        deals.append(write_deal(replace(deal._transcript, course=course), index))
    return {"fileType": FILE_TYPE, "version": _VERSION, "metadata": _metadata(game), "deals": deals}


def _metadata(game: RecordedGame) -> dict[str, Any]:
    date = _schema_date(game.date)
    # What does not fit its own field is kept in the description.
    long_title = game.title if len(game.title) > limits.MAX_TITLE else ""
    prose = "\n".join(filter(None, (game.description, long_title, "" if date else game.date)))
    terms = ruleset.Terms(
        game.rules, game._deals_before, game._loner_needs_five, game._unknown_rules
    )
    rules_line = ruleset.write_rules_line(terms)
    room = limits.MAX_TEXT - (len(rules_line) + 1 if rules_line else 0)
    metadata = {
        "gameId": clip(game._kept.get("gameId", ""), limits.MAX_NAME),
        "title": clip(game.title, limits.MAX_TITLE),
        "description": "\n".join(filter(None, (clip(prose, room), rules_line))),
        "date": date,
        "players": [_write_player(game, seat) for seat in Seat],
        "initialScore": game.initial_score,
        "finalScore": game._kept.get("finalScore"),
        "ruleset": ruleset.write_ruleset(game.rules),
    }
    return {key: value for key, value in metadata.items() if value}


def _write_player(game: RecordedGame, seat: Seat) -> str | dict[str, Any]:
    name = clip(game.player(seat), limits.MAX_NAME)
    details: dict[str, Any] = next(iter(game._kept.get("players", [])[seat:]), {})
    return details | {"name": name} if len(details) > 1 else name


def _schema_date(text: str) -> str:
    """The date in a form that the schema takes, or nothing if it is no ISO date."""
    text = text.strip().upper()
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return ""
    is_accepted = _DATE.fullmatch(text) and len(text) <= limits.MAX_NAME
    return text if is_accepted else moment.isoformat(timespec="seconds")
