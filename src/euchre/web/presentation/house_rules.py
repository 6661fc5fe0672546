"""The rules in force, each with the line that explains it."""

from functools import lru_cache

from euchre.language import Translator
from euchre.rules import FORMS, PRESETS, Rules
from euchre.web.presentation.faces import Json


@lru_cache(maxsize=1024)
def rules_in_force(rules: Rules, t: Translator) -> list[Json]:
    """The preset or the form that these rules are, and then each house rule."""
    lines = [
        {"name": phrase, "text": FORMS[rules.form].options[name].explanation(t)}
        for name, phrase in zip(rules.house_rules, rules.in_force(t), strict=True)
    ]
    if name := rules.preset_name:
        lines.insert(0, {"name": PRESETS[name].title(t), "text": PRESETS[name].explanation(t)})
    elif not rules.is_four_handed:
        form = FORMS[rules.form]
        lines.insert(0, {"name": form.title(t), "text": form.explanation(t)})
    return lines


def form_values(rules: Rules) -> dict[str, str]:
    """Each house rule as the first page's form holds it."""
    return {name: form_value(getattr(rules, name)) for name in FORMS[rules.form].options}


def form_value(value: object) -> str:
    return str(value).lower()
