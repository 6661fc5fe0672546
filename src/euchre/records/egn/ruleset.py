"""Between `Rules` and EGN's ruleset.

What the ruleset has no key for goes in a last line of the description, which people can read too.
"""

import re
from typing import Any, NamedTuple

from euchre.language import N_, Message
from euchre.records.fields import Field, plain_key
from euchre.records.problems import not_four_handed, unsupported_rule
from euchre.rules import InvalidRulesError, Rank, Rules, Seat, Suit
from euchre.rules.errors import quoted
from euchre.rules.forms import FORMS, FOUR_HANDED
from euchre.rules.options import Value

# Each of EGN's switches: our option, and its value when the switch is on.
_SWITCHES: dict[str, tuple[str, Value]] = {
    "std": ("stick_the_dealer", True),
    "canadian": ("canadian_loner", True),
    "defend_alone": ("defend_alone", "vs_loner"),
    "farmers": ("farmers_hand", True),
    "go_under": ("go_under", "mixed"),
    "partners_best": ("partners_best", True),
    "joker": ("joker", True),
    "allow_no_trump": ("no_trump", True),
}
# Each of EGN's numbers of points, and our option.
_SCORES = {"loner_march_score": "lone_march_score", "loner_euchred_score": "loner_euchred_score"}
_OTHER_KEYS = ("min_rank", "winning_score", "num_deals", "loner_lead", "num_players")
_SUPPORTED_KEYS = {plain_key(key) for key in (*_SWITCHES, *_SCORES, *_OTHER_KEYS)}
KEYS = (*_SWITCHES, *_SCORES, *_OTHER_KEYS, "fast_break", "four_trick_tokens")
_OPTIONS = FORMS[FOUR_HANDED].options
_LINE_START = "Best Bower rules: "
_UNKNOWN = "unknown"
_DEALS_PLAYED = "deals_played"
_LONER_NEEDS_FIVE = "loner_needs_five"


class Terms(NamedTuple):
    """All that a game is played under."""

    rules: Rules
    deals_played: int = 0
    """The deals before the first one in the record."""
    loner_needs_five: bool = False
    unknown_rules: tuple[str, ...] = ()


def read_ruleset(ruleset: Field) -> Rules:
    for key, member in ruleset.members():
        if plain_key(key) not in _SUPPORTED_KEYS and member.value not in (None, False, "false"):
            raise unsupported_rule(quoted(key))
    if (players := ruleset["num_players"].number(len(Seat))) != len(Seat):
        raise not_four_handed(f"num_players = {players}")
    options = {
        name: value for key, (name, value) in _SWITCHES.items() if ruleset[key].switch(key == "std")
    }
    if "joker" in options:
        options["joker_up"] = "spades"  # EGN has calls for every deal, and so no blind call.
    rules = Rules.from_dict(options)
    lowest = ruleset["min_rank"].number(Rank.NINE)
    rules = _with(rules, f"min_rank = {lowest}", deck_size=(Rank.ACE + 1 - lowest) * len(Suit))
    for key, name in _SCORES.items():
        points = ruleset[key].number(getattr(rules, name))
        rules = _with(rules, f"{key} = {points}", **{name: points})
    return _with_length(rules.replace(loner_lead=_loner_lead(ruleset["loner_lead"])), ruleset)


def _with(rules: Rules, as_written: str, **changes: Value) -> Rules:
    try:
        return rules.replace(**changes)
    except InvalidRulesError:
        raise unsupported_rule(as_written) from None


def _loner_lead(field: Field) -> str:
    for choice in ("left_of_dealer", "left_of_loner"):
        if plain_key(field.text()) in ("", plain_key(choice)):
            return choice
    raise field.wrong(Message(N_("LEFT_OF_DEALER or LEFT_OF_LONER")))


def _with_length(rules: Rules, ruleset: Field) -> Rules:
    deals = ruleset["num_deals"].number(0)
    target = ruleset["winning_score"].number(0 if deals else rules.target_score)
    if deals and target:
        raise unsupported_rule("winning_score + num_deals")
    if deals:
        return _with(rules, f"num_deals = {deals}", num_deals=deals)
    if not target:
        raise unsupported_rule("winning_score = 0")
    return _with(rules, f"winning_score = {target}", target_score=target)


def write_ruleset(rules: Rules) -> dict[str, Any]:
    # These three are in every file seen, and `std` must be, since its default is true.
    ruleset: dict[str, Any] = {"std": False, "canadian": False}
    ruleset["loner_lead"] = rules.loner_lead.upper()
    ruleset |= {key: True for key, (name, _) in _SWITCHES.items() if getattr(rules, name)}
    changed = rules.to_dict()
    if "deck_size" in changed:
        ruleset["min_rank"] = int(min(card.rank for card in rules.deck))
    if "target_score" in changed:
        ruleset["winning_score"] = rules.target_score
    numbers = {"num_deals": "num_deals", **_SCORES}
    return ruleset | {key: changed[name] for key, name in numbers.items() if name in changed}


def write_rules_line(terms: Terms) -> str:
    """The line that says what the ruleset cannot, or nothing if it says all."""
    rules, deals_played, loner_needs_five, unknown_rules = terms
    implied = read_ruleset(Field(write_ruleset(rules)))
    items = [
        f"{name}={option.word(getattr(rules, name))}"
        for name, option in _OPTIONS.items()
        if getattr(rules, name) != getattr(implied, name)
    ]
    if deals_played and rules.num_deals:
        items.append(f"{_DEALS_PLAYED}={deals_played}")
    if loner_needs_five:
        items.append(f"{_LONER_NEEDS_FIVE}=on")
    if unknown_rules:
        items.append(f"{_UNKNOWN}={' '.join(unknown_rules)}")
    return _LINE_START + ", ".join(items) if items else ""


def read_rules_line(description: str, rules: Rules) -> tuple[str, Terms]:
    """The description without that line, and `rules` with what the line adds."""
    line = re.search(f"^{_LINE_START}(.*)$", description, re.MULTILINE | re.IGNORECASE)
    if line is None:
        return description, Terms(rules)
    deals_played, loner_needs_five, unknown = 0, False, ""
    for item in line[1].split(",", len(_OPTIONS) + 2):
        name, _, word = (part.strip().lower() for part in item.partition("="))
        if name == _UNKNOWN:
            unknown = item.partition("=")[2]
        elif name == _DEALS_PLAYED:
            deals_played = Field(word, name).number()
        elif (name, word) == (_LONER_NEEDS_FIVE, "on"):
            loner_needs_five = True
        elif name in _OPTIONS:
            rules = rules.replace(**{name: _OPTIONS[name].parse(word)})
        else:
            raise unsupported_rule(quoted(name))
    rest = (description[: line.start()] + description[line.end() :]).strip()
    return rest, Terms(rules, deals_played, loner_needs_five, tuple(unknown.split()))
