import json
from pathlib import Path

import pytest

from tests.released.fingerprint import fingerprint

RELEASED = json.loads(Path(__file__).with_name("fingerprint-49a3bd3.json").read_bytes())


@pytest.mark.parametrize("name", RELEASED)
def test_the_four_handed_game_is_as_it_was_released(name):
    assert fingerprint(name) == RELEASED[name]
