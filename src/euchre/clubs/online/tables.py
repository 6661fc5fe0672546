"""The table at which a place of the chart is played, and the score that it gives."""

from euchre.clubs.nights import events as night_events
from euchre.clubs.nights.settings import Settings
from euchre.clubs.nights.state import Night
from euchre.clubs.online import duplicate
from euchre.clubs.organisers import derived
from euchre.clubs.scorebook import Place, Reported, Score
from euchre.rules import OutcomeKind, Rules
from euchre.tables import events, fairness
from euchre.tables.live.hub import ID_LENGTH
from euchre.tables.options import TableOptions
from euchre.tables.purposes import ClubNight, Duplicate
from euchre.tables.state import TableState


def table_id(night: Night, place: Place) -> str:
    """Every process that opens the table opens the same one."""
    return derived(night.secret, f"round {place.round} at table {place.table}", ID_LENGTH)


def rules_of(settings: Settings) -> Rules:
    assert settings.online is not None
    length = {"num_deals": settings.deals} if settings.deals else {"target_score": settings.target}
    # A deal that one table passed out would leave it nothing to compare.
    forced = {"stick_the_dealer": True} if settings.is_duplicate else {}
    return Rules.preset(settings.online.preset, **length, **forced)


def opening(night_id: str, night: Night, place: Place) -> list[events.Event]:
    """The seats are reserved: those who are on the chart have them, and bots have the rest."""
    online, rules = night.settings.online, rules_of(night.settings)
    assert online is not None
    options = TableOptions(
        rules,
        online.level,
        # In a duplicate the bots at every table must answer the same cards alike.
        bot_seed=int(derived(night.secret, f"bots {place.round}", 15), 16),
        start=duplicate.start(night, place.round, rules) if online.is_duplicate else None,
        allows_help=False,
        allows_company=False,
        allows_watchers=not online.is_duplicate,
        steady_bots=online.is_duplicate,
        is_hosted=False,
        move_seconds=online.move_seconds,
        purpose=Duplicate(night_id, place.round) if online.is_duplicate else ClubNight(night_id),
    )
    people = [night.people[number] for number in night.table(place)]
    seated = [
        events.Sat(seat, person.player, person.name)
        for seat, person in enumerate(people)
        if person.player and person.is_here
    ]
    return [events.Created(options, fairness.new_secret()), *seated, events.Started()]


def hand_in(night: Night, place: Place, table: TableState, now: float) -> list[night_events.Event]:
    if table.status != "over" or night.book[place].score is not None:
        return []
    loners, parts, texts = [0, 0, 0, 0], [], []
    for deal in table.finished_deals:
        outcome = deal.outcome
        if outcome is not None and outcome.kind is not OutcomeKind.REDEAL:
            parts.append((outcome.points[0], outcome.points[1]))
            texts.append(str(deal))
            if deal.maker is not None and outcome.alone and outcome.kind is OutcomeKind.MARCH:
                loners[deal.maker] += 1
    points = sum(ours for ours, _ in parts), sum(theirs for _, theirs in parts)
    north, east, south, west = loners
    reported = Reported(place, Score(points, (north, east, south, west), tuple(parts)), "", now)
    if night.settings.is_duplicate:
        return [night_events.Recorded(place, tuple(texts)), reported]
    return [reported]
