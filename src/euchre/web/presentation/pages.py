"""The Jinja environment that renders the pages, one for each language."""

import json
from functools import cache
from pathlib import Path

import jinja2

from euchre.language import Translator
from euchre.rules import FORMS, OPTIONS, PRESETS, Rules
from euchre.web.presentation.house_rules import form_value, form_values, rules_in_force

_WEB = Path(__file__).parent.parent


@cache
def templates(translator: Translator) -> jinja2.Environment:
    """In a template, `_` and `plural` translate, with `{name}` fields as everywhere else."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_WEB / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(
        _=translator,
        plural=translator.plural,
        browser_messages=_browser_messages(translator),
        FORMS=FORMS,
        forms_by_size=sorted(
            FORMS.values(), key=lambda form: (not form.has_upcard, len(form.seats))
        ),
        Rules=Rules,
        OPTIONS=OPTIONS,
        PRESETS=PRESETS,
        form_value=form_value,
        form_values=form_values,
        rules_in_force=rules_in_force,
    )
    return environment


def _browser_messages(translator: Translator) -> dict[str, object]:
    """The part of the catalogue that the scripts quote, so that pages stay small."""
    scripts = "".join(path.read_text("utf-8") for path in (_WEB / "static/js").rglob("*.js"))
    return {
        english: translated
        for english, translated in translator.messages().items()
        if json.dumps(english, ensure_ascii=False) in scripts
    }
