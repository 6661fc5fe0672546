"""Grading a call where the record lacks a card of the hand, which is mostly the dealer's discard.

The call is graded with each card that this may have been, and only a verdict that they all share
is given.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from euchre.coach.decision.advising import grade
from euchre.coach.decision.notes import Note
from euchre.coach.decision.tempers import UNKNOWN, Tempers
from euchre.coach.wording import Text, doing, say, text
from euchre.language import N_
from euchre.rules import Action, Card, View, sort_hand


def grade_each(views: Sequence[View], action: Action, tempers: Tempers = UNKNOWN) -> list[Note]:
    return [grade(view, action, tempers=tempers) for view in views]


def agree(notes: Sequence[Note]) -> bool:
    """Whether it is an error in none of them, or in all and with the same better action."""
    return len(set(map(_right_action, notes))) == 1


def shared_verdict(notes: Sequence[Note], known: Sequence[Card]) -> Note:
    """The mildest of notes that agree. `known` are the cards that the record does have."""
    trump = notes[0].played.suit or notes[0].view.upcard_suit

    def mildness(note: Note) -> tuple[bool, float, int]:
        # Of equals, the weakest card is the likeliest to have been thrown away.
        worth = sum(card.rank + 100 * card.is_trump(trump) for card in _supposed(note, known))
        return not note.option.is_equal, note.loss, worth

    mildest = min(notes, key=mildness)
    if mildest.grade:
        template = N_(
            "This was an error whichever of {cards} {seat} held. "
            "The figures are for {example}, with which it costs least."
        )
    elif all(note.option.is_equal for note in notes):
        template = N_(
            "This was best whichever of {cards} {seat} held. The figures are for {example}."
        )
    else:
        template = N_(
            "This was no error whichever of {cards} {seat} held. The figures are for {example}."
        )
    example = _supposed(mildest, known)
    phrase = say(template, cards=_all_supposed(notes, known), seat=mildest.seat, example=example)
    if len(notes) == 1:
        phrase = say(N_("Only {cards} fits the rest of the deal."), cards=example)
    return replace(mildest, assumptions=text(phrase))


def disagreement(notes: Sequence[Note], known: Sequence[Card]) -> Text:
    phrases = [say(N_("The verdict depends on that."))]
    if len(_supposed(notes[0], known)) == 1:
        for action, _ in Counter(map(_right_action, notes)).most_common():
            cards = _all_supposed([each for each in notes if _right_action(each) == action], known)
            template = N_("With {cards}, {action} was right.")
            phrases.append(say(template, cards=cards, action=doing(action, notes[0].view)))
    return text(*phrases)


def _right_action(note: Note) -> Action:
    return note.best if note.grade else note.played


def _supposed(note: Note, known: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(card for card in note.view.hand if card not in known)


def _all_supposed(notes: Sequence[Note], known: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sort_hand({card for note in notes for card in _supposed(note, known)}, None))
