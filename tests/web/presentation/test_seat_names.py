import pytest

from euchre.language import LANGUAGES, translator
from euchre.web.presentation.seat_names import seat_names


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_seats_have_one_name(language):
    t = translator(language)
    bots = seat_names([None] * 6, t)
    assert len(set(bots)) == 6
    assert len({name.lower() for name in seat_names([bots[1].upper(), *[None] * 5], t)}) == 6
