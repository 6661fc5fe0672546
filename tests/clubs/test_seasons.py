import pytest

from euchre.clubs import seasons
from euchre.clubs.core import Listed


def night(day, **points):
    order = sorted(points.values(), reverse=True)
    results = [
        {"name": name, "points": each, "place": order.index(each) + 1, "field": len(points)}
        for name, each in points.items()
    ]
    return Listed(
        f"n{day}", 0, {"title": "", "opened": day, "is_finished": True, "results": results}
    )


NIGHTS = [
    night(3, Ann=30, Bob=45),
    night(1, ANN=50, Bob=40, Cy=60),
    night(2, Ann=48, Bob=44),
    Listed("damaged", 0, {"title": "?"}),
]


@pytest.mark.parametrize(
    ("plan", "totals"),
    [
        ({}, [("Bob", 129), ("Ann", 128), ("Cy", 60)]),
        ({"best": 2}, [("Ann", 98), ("Bob", 89), ("Cy", 60)]),
        ({"counts": "places"}, [("Ann", 5), ("Bob", 4), ("Cy", 3)]),
    ],
)
def test_each_players_best_nights_count(plan, totals):
    nights, standings = seasons.table(seasons.Planned("", **plan), NIGHTS)
    assert [each.id for each in nights] == ["n1", "n2", "n3"]
    assert [(row.name, row.total) for row in standings] == totals
