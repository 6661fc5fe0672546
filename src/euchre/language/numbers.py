"""Numbers that are made once, and written in a language later."""

from dataclasses import dataclass

from euchre.language.translation import ENGLISH, Translator


@dataclass(frozen=True, slots=True)
class Percent:
    """A chance from 0 to 1, written as a percentage."""

    value: float
    digits: int = 0
    signed: bool = False

    def describe(self, translator: Translator = ENGLISH) -> str:
        number = _number(100 * self.value, self.digits, self.signed, translator)
        return translator("{number}%", number=number)


@dataclass(frozen=True, slots=True)
class Points:
    """An average number of points, without the word."""

    value: float
    digits: int = 2
    signed: bool = True

    def describe(self, translator: Translator = ENGLISH) -> str:
        return _number(self.value, self.digits, self.signed, translator)


def _number(value: float, digits: int, signed: bool, translator: Translator) -> str:
    whole, _, decimals = f"{abs(value):.{digits}f}".partition(".")
    is_zero = not int(whole + decimals)
    sign = "" if is_zero else "-" if value < 0 else "+" if signed else ""
    if not decimals:
        return sign + whole
    return sign + translator("{whole}.{decimals}", whole=whole, decimals=decimals)
