"""EGN's words for cards, which may be vague (`Xc`) or relative to trump (`L`, `An`)."""

import re
from functools import cache

from euchre.records.replay.transcript import NO_TRUMP, ORDER, PASS, Transcript
from euchre.rules import JOKER, Card, Rank, Rules, Suit

_WORD = re.compile("[789NTJQKAX][shcdxtng]|[LRB]")
_ANY_RANK = "X"


def tidy(text: str) -> str:
    """EGN's own spelling of a card, or the rules' error for a text that is none."""
    word = text.strip().capitalize()
    return word.replace("N", "9") if _WORD.fullmatch(word) else str(Card(text))


class CardWords:
    """The meaning of card words within one deal."""

    def __init__(self, transcript: Transcript, rules: Rules) -> None:
        self._deck = rules.deck
        self._upcard = transcript.upcard
        self.trump = _final_trump(transcript)
        words = transcript.words
        self.guesses_suits = any(word[1:] == "g" for word in words) or self._upcard[1:] == "t"
        self._suits = _suit_letters(self.trump, relative=self.guesses_suits)
        self._named = {card for word in words if (card := self._exact(word))}

    def candidates(self, word: str) -> tuple[Card, ...]:
        """The cards that `word` may stand for. A vague word never means one that is named."""
        if card := self._exact(word):
            return (card,)
        matches = self.matches(word)
        return tuple(card for card in matches if card not in self._named) or matches

    def card(self, word: str | None) -> Card | None:
        return None if word is None else self._exact(word)

    def matches(self, word: str) -> tuple[Card, ...]:
        rank, letter = word[0], word[1:]
        suit = self._suits.get(letter)
        return tuple(
            card
            for card in self._deck
            if (rank in "XLR" or card.rank.letter == rank)
            and (suit is None or card.suit_under(self.trump) is suit)
        )

    def _exact(self, word: str) -> Card | None:
        if word == "B":
            return JOKER
        if word in ("R", "L"):
            word = "Jt" if word == "R" else "Jn"
        # The upcard is turned before there is a trump, so its `h` is always hearts.
        is_heart = word == self._upcard and word[1] == Suit.HEARTS
        suit = Suit.HEARTS if is_heart else self._suits.get(word[1])
        return None if suit is None or word[0] == _ANY_RANK else _card(word[0], suit)


@cache
def _card(rank: str, suit: Suit) -> Card:
    return Card.of(next(each for each in Rank if each.letter == rank), suit)


def _final_trump(transcript: Transcript) -> Suit | None:
    call = next((call for call in transcript.course.calls if call != PASS), NO_TRUMP)
    letter = call
    if call == ORDER:
        # A joker is bid on as a spade, and a deal that names no real suit may as well be in spades.
        is_unnamed = transcript.upcard in ("B", "R") or transcript.upcard[1:] == "t"
        letter = Suit.SPADES if is_unnamed else transcript.upcard[1:]
    return next((suit for suit in Suit if suit == letter), None)


def _suit_letters(trump: Suit | None, *, relative: bool) -> dict[str, Suit]:
    letters = {suit.value: suit for suit in Suit}
    if trump is not None:
        green, other = (suit for suit in Suit if suit.is_red != trump.is_red)
        letters |= {"t": trump, "n": trump.same_colour, "g": green}
        if relative:
            letters["h"] = other
    return letters
