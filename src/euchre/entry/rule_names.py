"""Presets, forms and the values of house rules, by the names that any language shows for them."""

from functools import cache

from euchre.entry.words import Phrases
from euchre.language import Translator
from euchre.rules import PRESETS, Option, Rules
from euchre.rules.forms import FORMS
from euchre.rules.options import Value


def read_preset(text: str) -> str:
    """The name in `PRESETS`. Anything else is left for `Rules.preset` to refuse."""
    return _presets().get(text) or text


def read_form(text: str) -> str:
    """The name in `FORMS`. Anything else is left for `Rules` to refuse."""
    return _forms().get(text) or text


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
def _forms() -> Phrases[str]:
    def in_language(t: Translator) -> dict[str, str]:
        others = {
            "two": t.pgettext("typed", "two") + ", 2",
            "three": t.pgettext("typed", "three") + ", 3, cutthroat",
            "four": t.pgettext("typed", "four") + ", 4",
            "six": t.pgettext("typed", "six") + ", 6",
            "bid": "bid, pepper, hasenpfeffer, hoss",
        }
        return {name: f"{form.title(t)}, {others.get(name, name)}" for name, form in FORMS.items()}

    return Phrases(in_language)


@cache
def _presets() -> Phrases[str]:
    return Phrases(lambda t: {name: preset.title(t) for name, preset in PRESETS.items()})
