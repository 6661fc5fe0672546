"""A night that is run by its commands alone, with no database."""

from euchre.clubs.nights import commands
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.nights.settings import Settings
from euchre.clubs.nights.standings import standings
from euchre.clubs.scorebook import Place, Score
from euchre.tables.identity import Player


def player(name):
    return Player(name, frozenset({name}))


BOSS = player("boss")


class Running:
    def __init__(self, count, **settings):
        self.log, self.night = [], None
        names = [f"P{number}" for number in range(1, count + 1)]
        self.append(commands.open_night(Settings(**settings), BOSS, names, 0.0))

    def append(self, events):
        """By way of their stored form, so that every test checks that too."""
        stored = [NIGHT.decode(NIGHT.encode(event)) for event in events]
        assert stored == list(events)
        self.log += stored
        self.night = NIGHT.fold(stored, self.night)
        return stored

    def do(self, command, *arguments, by=BOSS):
        return self.append(command(self.night, by, *arguments))

    def start(self):
        return self.do(commands.start, self.night.started + 1, 0.0)

    def score(self, round_number, table, points, loners=(0, 0, 0, 0)):
        place = Place(round_number, table)
        seen = len(self.night.book[place].changes)
        return self.do(commands.correct, place, points and Score(points, loners), seen, 0.0)

    def report(self, phone, round_number, table, points):
        code, place = self.night.code_of(table), Place(round_number, table)
        return self.do(commands.report, code, place, Score(points), 0.0, by=player(phone))

    def play_round(self, points=lambda table: (10, 4) if table[0] < table[1] else (4, 10)):
        """By default the side with the lower number wins."""
        self.start()
        for place in self.night.places(self.night.started):
            self.score(*place, points(self.night.table(place)))

    @property
    def points(self):
        return {row.entrant[0]: row.points for row in standings(self.night)}

    @property
    def places(self):
        return {row.entrant[0]: row.place for row in standings(self.night)}
