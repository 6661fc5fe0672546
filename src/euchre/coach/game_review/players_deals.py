"""From a review to what a player's progress is made of."""

from euchre.coach.game_review.reviews import Review
from euchre.coach.progress import GradedDeal, ProgressReport


def graded_deals(review: Review, seat: int) -> list[GradedDeal]:
    """The deals that count for the seat's player, which are those of `Review.player`."""
    found = []
    for deal in review.deals:
        notes = [note for note in deal.notes if note.seat == seat]
        is_flattering = not notes and any(each.seat == seat for each in deal.ungraded)
        if (deal.index, seat) not in review.stand_ins and not is_flattering:
            found.append(GradedDeal.of(deal.record, deal.record.rules.seat(seat), notes))
    return found


def progress_in(review: Review, seat: int) -> ProgressReport | None:
    """Over this one game."""
    return ProgressReport.of(graded_deals(review, seat), review.rules.form)
