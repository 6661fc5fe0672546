"""Who meets whom when the sides are fixed: pairs at a night, or teams in a league."""

from collections.abc import Sequence

Meeting = tuple[int, int]


def round_robin(sides: Sequence[int]) -> list[list[Meeting]]:
    """Everybody meets everybody once. The first of a meeting is at home, about every other time."""
    circle: list[int | None] = [*sides, None] if len(sides) % 2 else list(sides)
    still = circle.pop()
    rounds = []
    for turn in range(len(circle)):
        meetings = [(circle[turn], still) if turn % 2 else (still, circle[turn])]
        for far in range(1, (len(circle) + 1) // 2):
            ahead, behind = circle[(turn + far) % len(circle)], circle[turn - far]
            meetings.append((ahead, behind) if far % 2 else (behind, ahead))
        rounds.append([(a, b) for a, b in meetings if a is not None and b is not None])
    return rounds


def bracket(sides: Sequence[int]) -> list[int | None]:
    """A knockout's first round, two by two. None is a bye, and the first sides get those."""
    seeds = [0]
    while len(seeds) < len(sides):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return [sides[seed] if seed < len(sides) else None for seed in seeds]


def first_fit(meetings: Sequence[Meeting]) -> list[list[Meeting]]:
    """The meetings in rounds, each in the first round where both of its sides are free."""
    rounds: list[list[Meeting]] = []
    busy: list[set[int]] = []
    for meeting in meetings:
        at = next((at for at, sides in enumerate(busy) if sides.isdisjoint(meeting)), len(busy))
        if at == len(busy):
            rounds.append([])
            busy.append(set())
        rounds[at].append(meeting)
        busy[at].update(meeting)
    return rounds
