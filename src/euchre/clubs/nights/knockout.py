"""Who is still in a knockout."""

from euchre.clubs.nights.state import Night


def length(night: Night) -> int:
    return max(len(night.bracket).bit_length() - 1, 1)


def line_ups(night: Night) -> list[tuple[int, ...]]:
    """The bracket, and what is left of it after each round that has started.

    A pair goes by its lower number. 0 stands for nobody, or for a winner who is not known yet.
    """
    found = [night.bracket]
    for number, seating in enumerate(night.played, 1):
        through = set(seating.out)
        for place in night.places(number):
            score = night.book[place].score
            if score is not None and score.winner is not None:
                through.update(night.table(place)[score.winner :: 2])
        meetings = zip(found[-1][::2], found[-1][1::2], strict=True)
        found.append(tuple(max(through.intersection(two), default=0) for two in meetings))
    return found
