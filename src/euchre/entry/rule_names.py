"""Presets and the values of house rules, by the names that any language shows for them."""

from functools import cache

from euchre.entry.words import Phrases
from euchre.rules import PRESETS, Option, Rules
from euchre.rules.options import Value


def read_preset(text: str) -> str:
    """The name in `PRESETS`. Anything else is left for `Rules.preset` to refuse."""
    return _presets().get(text) or text


def read_rules(text: str) -> Rules:
    """A preset's name, or the text of a `Rules`."""
    return Rules.parse(read_preset(text))


def read_rule_value(option: Option, text: str) -> Value:
    labels = Phrases(
        lambda t: {option.word(each): option.label(each, t) for each in option.choices}
    )
    # A minus sign is no punctuation.
    return option.parse(text if text.strip().startswith("-") else labels.get(text) or text)


@cache
def _presets() -> Phrases[str]:
    return Phrases(lambda t: {name: preset.title(t) for name, preset in PRESETS.items()})
