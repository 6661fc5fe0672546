"""The sentences that sum up a review, which the terminal and the pages share."""

from collections.abc import Sequence
from dataclasses import replace

from euchre.coach.decision.notes import Note
from euchre.coach.game_review.reviews import DealReview, LineReview, PlayerReport, Review
from euchre.coach.wording import Label, Naming, text
from euchre.language import Translator
from euchre.language.numbers import Percent, Points
from euchre.records import Mark
from euchre.rules import Outcome, Rules, Seat, Team, describe_trump


def main_seat(review: Review) -> Seat:
    """The seat from whose side the review is told."""
    south = review.rules.seat("S")
    return south if south in review.seats else review.seats[0]


def of_deal(review: Review, deal: DealReview) -> Review:
    """The review of that deal alone, whose players are those who played it."""
    players = (
        review.stand_ins.get((deal.index, at), name) for at, name in enumerate(review.players)
    )
    return replace(review, deals=(deal,), players=tuple(players), stand_ins={})


def naming(players: Sequence[str], rules: Rules, t: Translator) -> Translator:
    """For reasons and errors, which then speak of the players and not of the compass."""
    names = {seat: name.strip() for seat, name in zip(rules.seats, players, strict=False)}
    return Naming(t, {seat: name for seat, name in names.items() if name != seat.describe()})


def seats_from(review: Review, seat: Seat) -> list[Seat]:
    """The reviewed seats: this one, its partners, and then the opponents."""
    order = (seat, *seat.partners, *seat.clockwise)
    return sorted(review.seats, key=order.index)


def team_name(review: Review, team: Team, t: Translator) -> str:
    main = main_seat(review)
    seats = sorted(team.seats, key=(main, *main.clockwise).index)
    if len(seats) == 1:
        return seats[0].describe(naming(review.players, review.rules, t))
    if not any(map(review.is_named, seats)):
        return team.describe(t)
    *first, last = (review.name(seat, t) for seat in seats)
    return t("{first} and {second}", first=first, second=last)


def score_after(deal: DealReview) -> tuple[int, ...]:
    return deal.view_at(0).standing_before.after(deal.record.outcome).score


def ledger(review: Review, team: Team) -> tuple[Percent, Percent, Percent, Percent]:
    """The chance at the start, luck, skill and the chance at the end, rounded so as to add up."""
    start, end = (round(review.chances_of(team)[at], 3) for at in (0, -1))
    skill = round(review.skill(team), 3)
    luck = end - start - skill
    return Percent(start, 1), Percent(luck, 1, True), Percent(skill, 1, True), Percent(end, 1)


def luck_explained(review: Review, t: Translator) -> str:
    if len(review.seats) == len(review.rules.seats) and not any(
        deal.ungraded for deal in review.deals
    ):
        return t(
            "Skill is what the opponents' errors gave, less your own side's. Luck is the rest."
        )
    return t("Skill counts only the decisions that were graded. Luck is all the rest.")


def rates(review: Review, player: PlayerReport, t: Translator) -> list[str]:
    """The error rate in all, in the bidding and in the play."""
    parts = (player.error_rate, player.bidding, player.play)
    figures = (Points(each, 3, False) if review.by_points else Percent(each, 2) for each in parts)
    return [figure.describe(t) if player.deals else "-" for figure in figures]


def rate_explained(review: Review, t: Translator) -> str:
    if review.by_points:
        return t("The error rate is the points lost in an average deal.")
    return t("The error rate is the winning chance lost in an average deal.")


def costliest(review: Review, whose: Seat | None) -> list[tuple[DealReview, Note]]:
    """One player's errors or everybody's, the worst first."""
    errors = [
        (deal, note)
        for deal in review.deals
        for note in deal.notes
        if note.grade
        if whose is None or (note.seat is whose and (deal.index, whose) not in review.stand_ins)
    ]
    return sorted(errors, key=lambda error: -error[1].loss)


def marks(deal: DealReview, t: Translator) -> dict[int, Mark | None]:
    """By step, what a record should say of each graded decision: None where it was no error."""
    return {
        note.step: Mark(note.grade.mark, note.describe(t)) if note.grade else None
        for note in deal.notes
    }


def call(review: Review, deal: DealReview, t: Translator) -> str:
    """Who made trump, or nothing if nobody did."""
    position = deal.position
    if position.maker is None:
        return ""
    fields = {
        "seat": review.name(position.maker, t),
        "suit": describe_trump(position.trump, t, low=position.low),
    }
    if position.alone:
        return t("{seat} called {suit}, alone.", **fields)
    return t("{seat} called {suit}.", **fields)


def result(review: Review, deal: DealReview, t: Translator) -> str:
    if deal.record.outcome is None:
        return t("The record stops before the deal is over.")
    return f"{_with_names(review, deal.record.outcome, t)}."


def line_title(review: Review, number: int, line: LineReview, t: Translator) -> str:
    """An alternative line, by the move with which it parts from the deal."""
    title = t("Line {number}", number=number)
    if line.start == len(line.deal.record.moves):
        return title
    seat, action = line.deal.record.moves[line.start]
    words = Label(action, seat == line.deal.position.dealer).describe(t)
    return f"{title} · {review.name(seat, t)}: {words}"


def hindsight(review: Review, deal: DealReview, t: Translator) -> str:
    if deal.hindsight is None:
        return ""
    outcome = _with_names(review, deal.hindsight, t)
    return t("In hindsight, with all cards face up: {outcome}.", outcome=outcome)


def _with_names(review: Review, outcome: Outcome, t: Translator) -> str:
    return outcome.describe(
        t, team_names=[team_name(review, team, t) for team in review.rules.teams]
    )


def slip(deal: DealReview, step: int, t: Translator) -> str:
    lost = deal.tricks_lost(step)
    if not lost:
        return ""
    return t.plural(
        "In hindsight this card gave away {count} trick.",
        "In hindsight this card gave away {count} tricks.",
        lost,
    )


def not_graded(deal: DealReview, t: Translator, step: int | None = None) -> str:
    """Why a step, or some of a deal's, have no grade."""
    missed = [each.reason for each in deal.ungraded if step in (None, each.step)]
    if not missed:
        return ""
    reason = text(*dict.fromkeys(phrase for each in missed for phrase in each.phrases)).describe(t)
    if step is not None:
        return t("Not graded: {reason}", reason=reason)
    return t.plural(
        "Not graded, {count} decision: {reason}",
        "Not graded, {count} decisions: {reason}",
        len(missed),
        reason=reason,
    )
