"""Euchre Match Notation: several EGN games, between which players may change seats."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from euchre.language import N_, EuchreError
from euchre.records import limits
from euchre.records.egn import games as egn
from euchre.records.egn import keys
from euchre.records.fields import Field
from euchre.records.problems import RecordError
from euchre.records.record import Record, RecordedGame, with_warning
from euchre.rules import Seat

FILE_TYPE = "Euchre Match Notation"
_VERSION = "1.0"
_MAX_PLAYERS = limits.MAX_GAMES * len(Seat)
_TEXT_LIMITS = {
    "matchId": limits.MAX_NAME,
    "title": limits.MAX_TITLE,
    "description": limits.MAX_TEXT,
    "date": limits.MAX_NAME,
}
_STATUSES = ("COMPLETED", "IN_PROGRESS", "FORFEIT", "DRAW")
_FORMATS = (
    *("BEST_OF_N", "PROGRESSIVE", "ROUND_ROBIN", "CUSTOM", "FIXED_GAMES"),
    *("TARGET_SCORE", "ELIMINATION", "SWISS", "TIMED", "SINGLE_GAME"),
)


def read_match(file: Field) -> Record:
    egn.check_version(file)
    entries = file["games"].required().items(limits.MAX_GAMES)
    if not entries:
        raise RecordError("no_games", N_("The match has no games."))
    limits.check_counts(deals=sum(len(entry["gameData"]["deals"].items()) for entry in entries))
    metadata = _read_metadata(file["metadata"])
    names = {player["id"]: player["name"] for player in metadata["players"]}
    games = []
    for number, entry in enumerate(entries, start=1):
        try:
            games.append(_read_game(entry, names))
        except EuchreError as error:
            raise RecordError(
                error.code, N_("Game {number}: {reason}"), number=number, reason=error
            ) from None
    for message in keys.unknown_keys(file, keys.MATCH):
        games[0] = with_warning(games[0], "unknown_key", message)
    return Record(tuple(games), metadata)


def _read_game(entry: Field, names: Mapping[str, str]) -> RecordedGame:
    game = egn.read_game(entry["gameData"].required())
    kept = dict(game._kept)
    if not entry["gameIndex"].is_absent:
        kept["gameIndex"] = entry["gameIndex"].number()
    ids = [each.text() for each in entry["players"].items(len(Seat))]
    if len(names.keys() & ids) == len(Seat):
        kept["seating"] = ids
        game = replace(game, players=tuple(names[each] for each in ids))
    return replace(game, _kept=kept)


def _read_metadata(field: Field) -> dict[str, Any]:
    metadata: dict[str, Any] = {
        key: egn.clip(text, limit)
        for key, limit in _TEXT_LIMITS.items()
        if (text := field[key].text())
    }
    players = map(egn.read_player, field["players"].items(_MAX_PLAYERS))
    metadata["players"] = list({each["id"]: each for each in players if "id" in each}.values())
    if kind := field["matchFormat"]["type"].text().strip().upper():
        metadata["matchFormat"] = {"type": kind if kind in _FORMATS else "CUSTOM"}
        if target := field["matchFormat"]["target"].number(0, most=10**9):
            metadata["matchFormat"]["target"] = target
    if result := _read_result(field["result"]):
        metadata["result"] = result
    return metadata


def _read_result(field: Field) -> dict[str, Any]:
    status = field["status"].text().strip().upper()
    result = {
        "status": status if status in _STATUSES else None,
        "winner": [each.text() for each in field["winner"].items(_MAX_PLAYERS)],
        "scores": {
            Field(player).text(): score.value
            for player, score in field["scores"].members()
            if type(score.value) is int
            or (isinstance(score.value, float) and math.isfinite(score.value))
        },
    }
    return {key: value for key, value in result.items() if value}


def write_match(record: Record) -> dict[str, Any]:
    metadata = dict(record._match or {})
    players = {player["id"]: player for player in metadata.get("players", ())}
    games = [
        {
            "gameIndex": game._kept.get("gameIndex", index),
            "players": _seating(game, players),
            "gameData": egn.write_game(game),
        }
        for index, game in enumerate(record.games)
    ]
    metadata["players"] = [
        player | {"name": egn.clip(player["name"], limits.MAX_NAME)} for player in players.values()
    ]
    return {"fileType": FILE_TYPE, "version": _VERSION, "metadata": metadata, "games": games}


def _seating(game: RecordedGame, players: dict[str, dict[str, Any]]) -> list[str]:
    """The ids by seat. Players are found by name, and added to `players` if they are new."""
    seating: list[str] = list(game._kept.get("seating", ()))
    if seating and players.keys() >= set(seating):
        return seating
    seating = []
    for name in map(game.player, Seat):
        namesakes = (key for key, player in players.items() if player["name"] == name)
        unused = (f"p-{n:02}" for n in range(1, len(players) + 2) if f"p-{n:02}" not in players)
        key = next((key for key in namesakes if key not in seating), None) or next(unused)
        players.setdefault(key, {"id": key, "name": name})
        seating.append(key)
    return seating
