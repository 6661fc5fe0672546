"""Running a night, and who may do what. Each function gives the events to append, or refuses.

Asking for what is already so gives no events, so that any request can safely be repeated.
"""

from collections.abc import Collection, Sequence

from euchre.clubs import organisers, scorebook
from euchre.clubs.nights import events, knockout, roster, seating
from euchre.clubs.nights.events import Event
from euchre.clubs.nights.settings import Settings
from euchre.clubs.nights.state import Night, after
from euchre.clubs.scorebook import Place, Score
from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player


def open_night(
    settings: Settings,
    player: Player,
    names: Sequence[str],
    now: float,
    season: str | None = None,
    helpers: Collection[str] = (),
) -> list[Event]:
    settings.check()
    opened = events.Opened(settings, organisers.new_secret(), now, season)
    keyed = organisers.first({player.id, *helpers})
    if settings.online:
        return [opened, keyed]
    if len(names) < 4:
        raise RefusedError(
            "names", N_("A night needs at least 4 players. The list has {count}."), count=len(names)
        )
    return [opened, keyed, *roster.add(after(after(None, opened), keyed), player, names)]


def change(night: Night, player: Player, settings: Settings) -> list[Event]:
    night.organisers.check(player)
    old = night.settings
    new = old.changed_to(settings, has_started=night.started > 0)
    new.check()
    changed: list[Event] = [] if new == old else [events.Changed(new)]
    if new.rounds != old.rounds and night.chart:
        changed += seating.redrawn(night.with_events(changed))
    return changed


def file_in(night: Night, player: Player, season: str | None) -> list[Event]:
    night.organisers.check(player)
    return [] if season == night.season else [events.Filed(season)]


def start(night: Night, player: Player, round_number: int, now: float) -> list[Event]:
    night.organisers.check(player)
    if round_number <= night.started:
        return []
    if round_number > night.started + 1:
        raise _stale()
    return start_next(night, now)


def start_next(night: Night, now: float) -> list[Event]:
    roster.check_open(night)
    prepared: list[Event] = []
    if night.settings.online:
        _check_tables_are_done(night)
        if not any(each.is_here and not each.is_bot for each in night.people.values()):
            raise RefusedError("early", N_("Nobody has joined yet."))
        prepared += roster.with_bots(night)
        if seating.is_out_of_date(filled := night.with_events(prepared)):
            prepared += seating.redrawn(filled)
    ready = night.with_events(prepared)
    if drawn := seating.from_results(ready):
        prepared.append(drawn)
    elif ready.started == len(ready.chart):
        if any(ready.unsettled(number) for number in range(1, ready.started + 1)):
            raise RefusedError("early", N_("The next round depends on scores that are not in."))
        raise RefusedError("over", N_("There is no further round, or too few players for one."))
    return [*prepared, events.Started(now)]


def take_back(night: Night, player: Player, round_number: int) -> list[Event]:
    """For a round that was started before somebody came or went."""
    night.organisers.check(player)
    roster.check_open(night)
    if round_number != night.started or not night.started:
        return []
    if not can_take_back(night):
        raise RefusedError("played", N_("A round that has scores cannot be taken back."))
    before = night.with_events([events.TakenBack()])
    follows_results = night.settings.format == "knockout" or night.final_round is not None
    is_stale = follows_results or seating.is_out_of_date(before) or _roster_changed(night)
    return [events.TakenBack(), *(seating.redrawn(before) if is_stale else ())]


def can_take_back(night: Night) -> bool:
    has_scores = any(night.book[place].score for place in night.places(night.started))
    return night.started > 0 and not (has_scores or night.settings.online or night.is_finished)


def set_clock(night: Night, player: Player, ends: float | None) -> list[Event]:
    night.organisers.check(player)
    return [] if ends == night.clock_ends else [events.Clocked(ends)]


def check_table_code(night: Night, table: int, code: str) -> None:
    if night.settings.online:
        raise RefusedError("forbidden", N_("Online tables hand in their own scores."))
    organisers.check_code(night.code_of(table), code)


def report(
    night: Night, player: Player, code: str, place: Place, score: Score, now: float
) -> list[Event]:
    """A table's code is good for that table's score in the round under way, and no other."""
    check_table_code(night, place.table, code)
    roster.check_open(night)
    if place not in night.places(night.current):
        raise RefusedError(
            "forbidden", N_("That is not the round under way. Give the score to the organiser.")
        )
    _check_decided(night, place, score)
    phone = night.phone_of(player)
    return [*_begun(night, place, now), *scorebook.report(night.book, place, score, phone, now)]


def correct(
    night: Night, player: Player, place: Place, score: Score | None, seen: int, now: float
) -> list[Event]:
    """A score for the coming round starts that round, for those who only keep the master sheet."""
    check_correctable(night, player, place)
    if score is not None:
        _check_decided(night, place, score)
    corrected = scorebook.correct(night.book, place, score, seen, now)
    return _checked(night, [*_begun(night, place, now), *corrected]) if corrected else []


def undo(night: Night, player: Player, place: Place, seen: int, now: float) -> list[Event]:
    check_correctable(night, player, place)
    return _checked(night, [*scorebook.undo(night.book, place, seen, now)])


def check_correctable(night: Night, player: Player, place: Place) -> None:
    night.organisers.check(player)
    if night.settings.online:
        raise RefusedError("forbidden", N_("Online tables hand in their own scores."))
    latest = night.started + (not night.is_finished)
    if place.round > latest or place not in seating.with_next_round(night).places(place.round):
        raise RefusedError("missing", N_("That table has no game to score."))


def finish(night: Night, player: Player) -> list[Event]:
    night.organisers.check(player)
    if night.book.disputes:
        raise RefusedError("early", N_("Settle the scores that differ first."))
    return [] if night.is_finished else [events.Finished()]


def reopen(night: Night, player: Player) -> list[Event]:
    night.organisers.check(player)
    return [events.Reopened()] if night.is_finished else []


def check_deletable(night: Night, player: Player) -> None:
    night.organisers.check(player)
    if night.settings.online:
        _check_tables_are_done(night)


def _begun(night: Night, place: Place, now: float) -> list[Event]:
    """The round is being played or is over, so it gets no clock."""
    return [*start_next(night, now), events.Clocked(None)] if place.round > night.started else []


def _roster_changed(night: Night) -> bool:
    latest = night.played[-1]
    return {*latest.seated, *latest.out} != {n for each in night.entrants_here for n in each}


def _check_tables_are_done(night: Night) -> None:
    if night.unsettled(night.started):
        raise RefusedError("early", N_("Some tables are still playing."))


def _check_decided(night: Night, place: Place, score: Score) -> None:
    is_final = place.round == seating.with_next_round(night).final_round
    if score.winner is None and (night.settings.format == "knockout" or is_final):
        raise RefusedError("score", N_("This game needs a winner. Play one more deal."))


def _checked(night: Night, changes: list[Event]) -> list[Event]:
    """Refuses a change of winner in a knockout that has gone on with the old one."""
    if night.settings.format == "knockout":
        before, later = knockout.line_ups(night), knockout.line_ups(night.with_events(changes))
        if before[: night.started] != later[: night.started]:
            raise RefusedError(
                "played", N_("That changes who went through. Take back the later rounds first.")
            )
    return changes


def _stale() -> RefusedError:
    return RefusedError("stale", N_("The night has moved on."))
