from fractions import Fraction

from euchre.clubs.spreadsheets import to_csv
from euchre.language import ENGLISH, translator


def test_names_stay_text_and_numbers_stay_numbers():
    row = ["=1+1", "+47", "-x", "@a", "a;=b", 'Åse "A"', -3, Fraction(10, 3), None]
    assert to_csv([row], ENGLISH).decode() == (
        '\ufeff\'=1+1,\'+47,\'-x,\'@a,a;\'=b,"Åse ""A""",-3,3.33,\r\n'
    )


def test_norwegian_has_semicolons_and_a_decimal_comma():
    assert to_csv([["Åse", 2.5, 10.0]], translator("nb")).decode("utf-8-sig") == "Åse;2,5;10\r\n"
