import asyncio
import re
import shutil
from pathlib import Path

import pytest

from euchre.tables.identity import digest
from euchre.tables.storage import devices
from euchre.tables.storage.database import open_database

STORED = Path(__file__).parents[2] / "web" / "release-0.1.sqlite"


@pytest.fixture
def database(tmp_path):
    return str(shutil.copy(STORED, tmp_path))


def test_it_lists_the_players_and_gives_one_a_link_in_place_of_the_last(cli, database):
    number = re.search(r"(\w{8})  Åse +3 games", cli("link", "--database", database).stdout)[1]
    tokens = []
    for who in (" ÅSE", number):
        out = cli("link", who, "--database", database, "--public-url", "https://a.example").stdout
        tokens.append(re.search(r"https://a\.example/carry/(\S+)", out)[1])
    opened = open_database(database)
    old, new = (asyncio.run(devices.owner_of_link(opened, token)) for token in tokens)
    opened.close()
    assert (old, new.id) == (None, digest("a" * 43))


def test_it_names_what_it_cannot_find(cli, database, tmp_path):
    assert "No player is called “Bob”" in cli("link", "Bob", "--database", database).stderr
    assert "no database" in cli("link", "--database", str(tmp_path / "typo")).stderr
    assert not (tmp_path / "typo").exists()
