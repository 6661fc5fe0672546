"""A night's standings and scores as CSV."""

from fastapi import APIRouter, Request, Response

from euchre.clubs.spreadsheets import Cell, to_csv
from euchre.web.clubs.changing import csv_file
from euchre.web.clubs.nights.view import NightView, open_night
from euchre.web.rendering import translator_for

router = APIRouter(prefix="/night/{night_id}")


@router.get("/standings.csv")
async def standings_csv(request: Request, night_id: str) -> Response:
    t = translator_for(request)
    night = NightView((await open_night(request, night_id)).state, t)
    rounds = range(1, night.started + 1)
    points = t("Match points") if night.settings.is_duplicate else t("Points")
    rows: list[list[Cell]] = [[t("Place"), t("Name"), points, t("Wins"), t("Points against")]]
    rows[0] += [t("Loners"), *map(night.round_title, rounds)]
    for row in night.standings:
        by_round = [
            row.rounds[number].points if number in row.rounds else None for number in rounds
        ]
        totals = row.points, row.wins, row.against, row.loners
        rows.append([row.place, night.names(row.entrant), *totals, *by_round])
    return csv_file(to_csv(rows, t), "standings")


@router.get("/scores.csv")
async def scores_csv(request: Request, night_id: str) -> Response:
    """A line for each player in each round, which is the shape that a spreadsheet sums best."""
    t = translator_for(request)
    night = NightView((await open_night(request, night_id)).state, t)
    rows: list[list[Cell]] = [[t("Round"), t("Table"), t("Name"), t("Partner"), t("Points")]]
    rows[0] += [t("Points against"), t("Loners")]
    for number in range(1, night.started + 1):
        for table in night.tables(number):
            if score := table.sheet.score:
                for seat, person in enumerate(table.people):
                    names = night.name(person), night.name(table.people[seat ^ 2])
                    points = score.points[seat % 2], score.points[1 - seat % 2]
                    rows.append([*table.place, *names, *points, score.loners[seat]])
    return csv_file(to_csv(rows, t), "scores")
