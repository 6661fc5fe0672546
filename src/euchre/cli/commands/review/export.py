"""A review for other programs: as JSON, and as marks in the record itself."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from euchre.cli.commands.review.selection import Origin
from euchre.cli.framework.destinations import check_record_output
from euchre.coach import DealReview, Grade, Note, Review
from euchre.coach.game_review import summary
from euchre.coach.game_review.reviews import LineReview
from euchre.language import Translator
from euchre.records import Record, write_file
from euchre.rules import Rules, Seat

_DIGITS = 6


def check_egn(path: Path, record: Record, origin: Origin, game_chosen: bool, t: Translator) -> None:
    """Refuse before the work a file that the marked record could not be written to."""
    part = _part_for(path, record, origin, game_chosen)
    check_record_output(path, part, origin.path, record, t)
    with tempfile.TemporaryDirectory() as folder:  # the format may be unable to hold it
        write_file(part, Path(folder, path.name))


def write_egn(
    path: Path, record: Record, reviews: Mapping[Origin, Review], game_chosen: bool, t: Translator
) -> None:
    """Write the record with a mark on each error."""
    marks = {
        (origin.place, deal.index, step): mark
        for origin, review in reviews.items()
        for deal in review.deals
        for step, mark in summary.marks(
            deal, summary.naming(review.players, review.rules, t)
        ).items()
    }
    write_file(_part_for(path, record.marked(marks), next(iter(reviews)), game_chosen), path)


def _part_for(path: Path, record: Record, origin: Origin, game_chosen: bool) -> Record:
    return record.only(origin.place) if game_chosen and path.suffix.lower() == ".egn" else record


def as_json(reviews: Mapping[Origin, Review], t: Translator) -> dict[str, Any]:
    return {"games": [_game(origin, review, t) for origin, review in reviews.items()]}


def _game(origin: Origin, review: Review, t: Translator) -> dict[str, Any]:
    return {
        "file": str(origin.path),
        "number": origin.place + 1,
        "measure": "points" if review.by_points else "win_chance",
        "chances": [round(chance, _DIGITS) for chance in review.chances],
        "chances_by_team": [
            [round(chance, _DIGITS) for chance in review.chances_of(team)]
            for team in review.rules.teams
        ],
        **_luck_and_skill(review, review.rules),
        "players": [_player(review, seat) for seat in review.seats],
        "deals": [
            _deal(deal, summary.naming(review.players, review.rules, t)) for deal in review.deals
        ],
    }


def _player(review: Review, seat: Seat) -> dict[str, Any]:
    player = review.player(seat)
    return {
        "seat": int(seat),
        "name": review.players[seat],
        "error_rate": round(player.error_rate, _DIGITS),
        "bidding": round(player.bidding, _DIGITS),
        "play": round(player.play, _DIGITS),
        "graded": player.decisions,
        "ungraded": player.ungraded,
        "grades": {grade.value: player.count(grade) for grade in Grade},
    }


def _deal(deal: DealReview, t: Translator) -> dict[str, Any]:
    return {
        "number": deal.record.number,
        "points": deal.record.points,
        "hindsight_points": deal.hindsight and deal.hindsight.points,
        **_luck_and_skill(deal, deal.record.rules),
        "decisions": [_note(note, t) for note in deal.notes],
        "ungraded": [
            {"step": each.step, "seat": int(each.seat), "reason": each.reason.describe(t)}
            for each in deal.ungraded
        ],
        "lines": [_line(line, t) for line in deal.lines],
    }


def _line(line: LineReview, t: Translator) -> dict[str, Any]:
    record = line.deal.record
    return {
        "step": line.start,
        "moves": [
            {"seat": int(seat), "action": str(action), "comments": record.comments(step)}
            for step, (seat, action) in enumerate(record.moves[line.start :], line.start)
        ],
        "points": record.points,
        "errors": [error.describe(t) for error in record.errors],
        "decision": line.note and _note(line.note, t),
    }


def _note(note: Note, t: Translator) -> dict[str, Any]:
    return {
        "step": note.step,
        "seat": int(note.seat),
        "played": str(note.played),
        "best": str(note.best),
        "grade": note.grade,
        "loss": round(note.loss, _DIGITS),
        "margin": round(note.margin, _DIGITS),
        "normalised_cost": round(note.normalised_cost, _DIGITS),
        "principle": note.principle,
        "text": note.describe(t),
        "assumptions": note.assumptions.describe(t),
        "position": str(note.view),
    }


def _luck_and_skill(part: Review | DealReview, rules: Rules) -> dict[str, float]:
    team = rules.teams[0]
    return {"luck": round(part.luck(team), _DIGITS), "skill": round(part.skill(team), _DIGITS)}
