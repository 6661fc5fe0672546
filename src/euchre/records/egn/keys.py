"""Finds the keys that EGN and EMN do not have, since a misspelt one would be lost in silence."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from euchre.language import N_, Message
from euchre.records.egn import ruleset
from euchre.records.fields import Field, plain_key
from euchre.rules.errors import quoted

Shape: TypeAlias = Mapping[str, "Shape | None"]
"""The keys of an object, each with the shape of the object or objects under it."""

_MOST_WARNINGS = 10
_LONGEST_KEY = 40
_LEAST_LIKENESS = 0.6


def _keys(names: str, **nested: Shape) -> Shape:
    return {**dict.fromkeys(names.split()), **nested}


_PLAYER = _keys("id name playerIds")
_PHASE = _keys(
    "phaseNumber type calls isAlone aloneDefender discard callAnnotations tricks playAnnotations",
    cardExchanges=_keys("sender receiver cards"),
)
GAME = _keys(
    "fileType version",
    metadata=_keys(
        "gameId title description initialScore finalScore date",
        players=_PLAYER,
        ruleset=_keys(" ".join(ruleset.KEYS)),
    ),
    deals=_keys(
        "dealNumber",
        initialState=_keys("dealer upCard playerCards"),
        phases=_PHASE,
        alternativeLines=_keys("branchIndex", phases=_PHASE),
    ),
)
MATCH = _keys(
    "fileType version",
    metadata=_keys(
        "matchId title description date",
        players=_PLAYER,
        matchFormat=_keys("type target"),
        result=_keys("status winner scores"),
    ),
    games=_keys("gameIndex players gameData"),
)
# Those of version 1.0, and the one that editors add.
_HARMLESS = {
    plain_key(key)
    for key in (
        *("calls_annotations", "tricks_annotations", "kitty", "initialLead"),
        *("timings", "views", "viewSwitches", "videoUrl", "format", "$schema"),
    )
}
# Other words for a key, which its spelling would not lead to.
_SYNONYMS = {
    **dict.fromkeys(("startingscore", "startscore", "score"), "initialScore"),
    **dict.fromkeys(("hands", "cards"), "playerCards"),
    **dict.fromkeys(("rules", "options"), "ruleset"),
    **dict.fromkeys(("bids", "auction"), "calls"),
    **dict.fromkeys(("alone", "loner"), "isAlone"),
    "stickthedealer": "std",
    "names": "players",
}


def unknown_keys(file: Field, shape: Shape) -> list[Message]:
    warnings: dict[str, Message] = {}
    for key, absent in _strays(file.value, shape):
        if key not in warnings:
            warnings[key] = _warning(key, absent)
        if len(warnings) == _MOST_WARNINGS:
            break
    return list(warnings.values())


def _strays(value: object, shape: Shape) -> Iterator[tuple[str, list[str]]]:
    """Each unknown key, with the keys that its object lacks."""
    known = {plain_key(key): key for key in shape}
    for each in value if isinstance(value, list) else [value]:
        if not isinstance(each, dict):
            continue
        given = {plain_key(key): key for key in each}
        absent = [key for plain, key in known.items() if plain not in given]
        for plain, key in given.items():
            if plain not in known and plain not in _HARMLESS:
                yield key, absent
            elif inner := shape.get(known.get(plain, "")):
                yield from _strays(each[key], inner)


def _warning(key: str, absent: Iterable[str]) -> Message:
    spelt, candidates = plain_key(key)[:_LONGEST_KEY], {plain_key(each): each for each in absent}
    meant = plain_key(_SYNONYMS.get(spelt, spelt))
    for close in difflib.get_close_matches(meant, candidates, 1, _LEAST_LIKENESS):
        template = N_("The key {key} is unknown, and ignored. Should it be {likely}?")
        return Message(template, key=quoted(key), likely=candidates[close])
    return Message(N_("The key {key} is unknown, and ignored."), key=quoted(key))
