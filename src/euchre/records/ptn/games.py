"""Trickster's PTN: one record for each deal. Records that follow on from each other make a game."""

import re
from collections import Counter
from dataclasses import replace

from euchre.language import N_, EuchreError, Message
from euchre.records import limits
from euchre.records.decoding import parse_json
from euchre.records.fields import Field, plain_key
from euchre.records.problems import RecordError, not_four_handed, unsupported_rule
from euchre.records.ptn import deals as ptn_deals
from euchre.records.ptn.tags import Tags, split_records
from euchre.records.record import (
    Record,
    RecordedGame,
    with_deal,
    with_loner_needing_five,
    with_unknown_rules,
)
from euchre.records.replay.transcript import Transcript
from euchre.rules import InvalidRulesError, Rules, Seat, Team
from euchre.rules.errors import quoted
from euchre.rules.options import Value

# Each of Trickster's switches, and the options that it stands for.
_SWITCHES: dict[str, dict[str, Value]] = {
    "stickTheDealer": {"stick_the_dealer": True},
    "allowNotrump": {"no_trump": True},
    "callForBest": {"partners_best": True},
    "goUnder": {"go_under": "mixed"},
    "defendAlone": {"defend_alone": "vs_loner"},
    "withJoker": {"joker": True, "joker_up": "spades"},
    "noAlone": {"no_alone": True},
    "makerLeadsFirst": {"maker_leads": True},
}
# Not every rule for the first lead has a known option, but the named leader shows it.
_LEAD_RULES: tuple[dict[str, Value], ...] = (
    {},
    {"loner_lead": "left_of_loner"},
    {"maker_leads": True},
)
_UNSUPPORTED_SWITCHES = ("take4for1",)
_OTHER_OPTIONS = (
    "aloneTake5",
    "gameOverScore",
    "variation",
    "players",
    "deckSize",
    "noWatching",
    "noSuggestions",
)
_KNOWN_OPTIONS = {plain_key(key) for key in (*_SWITCHES, *_UNSUPPORTED_SWITCHES, *_OTHER_OPTIONS)}
_SCORES = re.compile(r"([NESW]) ?: ?([0-9]{1,3}) ([0-9]{1,3})( [0-9]{1,3}){2}")


def read_ptn(text: str) -> Record:
    games: list[RecordedGame] = []
    records = split_records(text)
    fitting = [_fitting_lead_rules(tags) for tags in records]
    votes = Counter(index for indices in fitting for index in indices)
    for tags, indices in zip(records, fitting, strict=True):
        lead = max(indices, key=votes.__getitem__, default=0)
        game, written = _read_record(tags, _read_rules(tags).replace(**_LEAD_RULES[lead]))
        if games and _follows_on(games[-1], game, has_score=bool(tags.text("GameScores"))):
            games[-1] = with_deal(games[-1], written)
        else:
            games.append(game)
            limits.check_counts(games=len(games))
    if not games:
        raise RecordError("missing_key", N_("The record has no {path}."), path="[Deal]")
    return Record(tuple(games))


def _read_record(tags: Tags, rules: Rules) -> tuple[RecordedGame, Transcript | EuchreError]:
    """A game of this one deal, and the deal as it is written."""
    options = _options(tags)
    written: Transcript | EuchreError
    try:
        written = ptn_deals.read_deal(tags, rules)
    except EuchreError as error:
        written = error
    players = tuple(tags.text(seat.name) for seat in Seat)
    game = RecordedGame(
        rules,
        players=players,
        humans=_humans(players),
        title=tags.text("Event"),
        date=_date(tags),
    )
    if options["aloneTake5"].switch():
        game = with_loner_needing_five(game)
    unknown = [
        key for key, on in options.members() if plain_key(key) not in _KNOWN_OPTIONS and on.value
    ]
    game = with_unknown_rules(game, unknown)
    score = _score_before(tags, with_deal(game, written).score)
    return with_deal(replace(game, initial_score=score), written), written


def _options(tags: Tags) -> Field:
    return Field(parse_json(tags.text("GameOptionsJson") or "{}"), "GameOptionsJson")


def _read_rules(tags: Tags) -> Rules:
    if plain_key(code := tags.text("GameCode")) not in ("", "euchre"):
        raise RecordError(
            "not_euchre", N_("This is a record of {game}, not of Euchre."), game=quoted(code)
        )
    options = _options(tags)
    if variation := options["variation"].number(0):
        raise not_four_handed(f"variation = {variation}" + " (Bid Euchre)" * (variation == 1))
    if (players := options["players"].number(len(Seat))) != len(Seat):
        raise not_four_handed(f"players = {players}")
    for key in _UNSUPPORTED_SWITCHES:
        if options[key].switch():
            raise unsupported_rule(key)
    rules = _with_deck(Rules(), tags)
    for key, changes in _SWITCHES.items():
        if options[key].switch():
            rules = rules.replace(**changes)
    target = options["gameOverScore"].number(rules.target_score)
    try:
        return rules.replace(target_score=target)
    except InvalidRulesError:
        raise unsupported_rule(f"gameOverScore = {target}") from None


def _with_deck(rules: Rules, tags: Tags) -> Rules:
    """The cards themselves show how large the deck is."""
    cards = tags.text("Deal") + tags.text("Undealt")
    return rules.replace(deck_size=32 if "7" in cards else 28 if "8" in cards else 24)


def _fitting_lead_rules(tags: Tags) -> list[int]:
    rules = _read_rules(tags)
    return [
        index
        for index, changes in enumerate(_LEAD_RULES)
        if ptn_deals.leader_fits(tags, rules.replace(**changes))
    ]


def _humans(players: tuple[str, ...]) -> tuple[Seat, ...]:
    """Trickster marks its bots' names. Without any such mark the record does not say."""
    people = tuple(seat for seat in Seat if not players[seat].endswith("(Auto)"))
    return people if len(people) < len(Seat) else ()


def _date(tags: Tags) -> str:
    day, time = tags.text("UTCDate").replace(".", "-"), tags.text("UTCTime")
    return f"{day}T{time}Z" if day and time else day


def _score_before(tags: Tags, points: tuple[int, ...]) -> tuple[int, int]:
    """`GameScores` has a score for each seat, as it stood after the deal."""
    if not (text := tags.text("GameScores")):
        return 0, 0
    scores = _SCORES.fullmatch(" ".join(text.upper().split()))
    if scores is None:
        raise Field(text, "[GameScores]").wrong(Message(N_("a seat and four scores")))
    first, second = int(scores[2]), int(scores[3])
    after = (first, second) if Seat.parse(scores[1]).team is Team.NORTH_SOUTH else (second, first)
    before = after[0] - points[0], after[1] - points[1]
    return before if min(before) >= 0 else after


def _follows_on(game: RecordedGame, following: RecordedGame, *, has_score: bool) -> bool:
    last, first = game.deals[-1]._transcript, following.deals[0]._transcript
    return (
        game.rules == following.rules
        and game._loner_needs_five == following._loner_needs_five
        and game._unknown_rules == following._unknown_rules
        and game.players == following.players
        and not game.is_over
        and len(game.deals) < limits.MAX_DEALS_IN_EGN
        and (last is None or first is None or first.dealer == last.dealer.left)
        and (not has_score or following.initial_score == game.score)
    )
