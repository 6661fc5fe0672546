import asyncio

import pytest

from euchre.tables.errors import RefusedError
from euchre.tables.storage import devices, personal_rows, players
from euchre.tables.storage.database import open_database
from euchre.tables.storage.log import Entry, Listing, Log
from euchre.tables.storage.notices import Notices
from tests.tables.building import SUMMARY


class Household:
    """The devices a to d, each with one game of the same name."""

    def __init__(self, database):
        self.database = database
        for device in "abcd":
            entry = Entry(device, 1, [{}], Listing("playing", {2: device}, SUMMARY))
            asyncio.run(Log(database, Notices(database)).append(entry))

    def do(self, work, device, *arguments, **options):
        return asyncio.run(work(self.database, self.player(device), *arguments, **options))

    def player(self, device):
        return asyncio.run(players.player_of(self.database, device))

    def follow(self, link, device, **options):
        visitor = self.player(device)
        return asyncio.run(devices.follow_link(self.database, link, device, visitor, **options))

    def games(self):
        lists = (self.do(players.tables_of, device) for device in "abcd")
        return ["".join(sorted(table.table_id for table in tables)) for tables in lists]


@pytest.fixture
def home(database_url):
    database = open_database(database_url)
    yield Household(database)
    database.close()


def test_a_link_joins_devices_once_and_keeps_the_games_of_all(home):
    link = home.do(devices.new_link, "a")
    assert home.follow(link, "a")
    assert home.follow(link, "b")
    assert not home.follow(link, "d")
    assert home.follow(home.do(devices.new_link, "c"), "b")
    assert home.games() == ["abc", "abc", "abc", "d"]


def test_a_lasting_link_works_until_it_is_replaced_and_the_id_never_changes(home):
    home.do(players.rename, "b", "Bo")
    link = home.do(devices.new_link, "a", lasting=True)
    assert [home.follow(link, device).id for device in "bc"] == ["a", "a"]
    assert home.player("a").name == "Bo"
    home.do(devices.new_link, "c", lasting=True)
    assert not home.follow(link, "d")
    assert home.games() == ["abc", "abc", "abc", "d"]


def test_even_the_first_device_can_be_unlinked_and_stays_a_stranger(home):
    link = home.do(devices.new_link, "a", lasting=True)
    home.follow(link, "b")
    home.do(devices.unlink, "d", "b")
    home.do(devices.unlink, "b", "a")
    assert home.games() == ["", "ab", "c", "d"]
    assert not home.follow(link, "a")
    home.do(personal_rows.erase, "a")
    assert home.games() == ["", "ab", "c", "d"]


def test_a_shared_tablet_can_switch_player_without_joining_the_two(home):
    own = home.do(devices.new_link, "b", lasting=True)
    home.follow(home.do(devices.new_link, "a"), "b", join=False)
    assert home.games() == ["a", "a", "c", "d"]
    home.follow(own, "b", join=False)
    assert home.games() == ["a", "b", "c", "d"]


def test_a_player_has_only_so_many_devices(home, monkeypatch):
    monkeypatch.setattr(devices, "MOST_DEVICES", 2)
    link = home.do(devices.new_link, "a", lasting=True)
    home.follow(link, "b")
    with pytest.raises(RefusedError, match="at most 2 devices"):
        home.follow(link, "c")
