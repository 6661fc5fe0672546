"""A night's settings, to and from the fields that hold them."""

from typing import get_args

from euchre.clubs.nights.settings import (
    MOST_ROUNDS,
    Format,
    Measure,
    Online,
    Ruling,
    Settings,
)
from euchre.rules import PRESETS, Rules
from euchre.web.clubs.submissions import Submission

LEVELS = ("casual", "strong", "expert", "beginner")
#: Presets of the four-handed game, which is what a night seats.
NIGHT_PRESETS = tuple(name for name in PRESETS if Rules.preset(name).is_four_handed)
DEALS = (2, 3, 4, 5, 6, 8, 10, 12, 16)
TARGETS = (5, 7, 10, 11, 15, 21)
_MEASURES: tuple[Measure, ...] = get_args(Measure)
_TIE_BREAKS = 3


def read(form: Submission) -> Settings:
    format: Format = form.choice("format", get_args(Format), "rotation")
    venue = form.choice("venue", ("cards", "online", "duplicate"), "cards")
    lengths = {f"deals {n}": (n, 0) for n in DEALS} | {f"to {n}": (0, n) for n in TARGETS}
    lengths["time"] = (0, 0)
    usual = "to 10" if format != "rotation" and venue != "duplicate" else "deals 8"
    deals, target = lengths[form.choice("length", lengths, usual)]
    is_by_wins = format != "rotation" and venue != "duplicate"
    order: list[Measure] = [form.choice("rank", _MEASURES, "wins" if is_by_wins else "points")]
    ties = [form.choice(f"tie{at}", ("", "none", *_MEASURES), "") for at in range(_TIE_BREAKS)]
    order += [measure for tie in ties for measure in _MEASURES if measure == tie]
    if "none" not in ties:
        order += Settings.order
    return Settings(
        form.title,
        format,
        rounds=0 if format == "knockout" else form.number("rounds", 1, MOST_ROUNDS, blank=0),
        has_final=format == "round_robin" and bool(form["final"]),
        deals=deals,
        target=target,
        minutes=form.number("minutes", 0, 180, blank=0) if venue == "cards" else 0,
        sitting_out=form.choice("sitting_out", get_args(Ruling), "average"),
        absent=form.choice("absent", get_args(Ruling), "zero"),
        fixed_points=form.number("fixed_points", 0, 99, blank=Settings.fixed_points),
        order=tuple(dict.fromkeys(order)),
        online=None if venue == "cards" else _online(form, is_duplicate=venue == "duplicate"),
    )


def filled_in(settings: Settings) -> Submission:
    online = settings.online or Online()
    rank, ties = settings.order[0], [*settings.order[1:], *["none"] * _TIE_BREAKS]
    values = {
        "title": settings.title,
        "format": settings.format,
        "venue": "duplicate" if online.is_duplicate else "online" if settings.online else "cards",
        "rounds": settings.rounds or "",
        "final": "on" if settings.has_final else "",
        "length": _length(settings),
        "minutes": settings.minutes or "",
        "sitting_out": settings.sitting_out,
        "absent": settings.absent,
        "fixed_points": settings.fixed_points,
        "rank": rank,
        **{f"tie{at}": ties[at] for at in range(_TIE_BREAKS)},
        **vars(online),
    }
    return Submission({name: str(value) for name, value in values.items()})


def _length(settings: Settings) -> str:
    if settings.deals:
        return f"deals {settings.deals}"
    return f"to {settings.target}" if settings.target else "time"


def _online(form: Submission, *, is_duplicate: bool) -> Online:
    return Online(
        is_duplicate,
        form.choice("preset", NIGHT_PRESETS, Online.preset),
        form.choice("level", LEVELS, Online.level),
        form.number("move_seconds", 1, 300, blank=Online.move_seconds),
        form.number("break_seconds", 0, 900, blank=Online.break_seconds),
    )
