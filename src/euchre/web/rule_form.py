"""The rules and the bots that a page's fields ask for, on the first page or before a later game."""

from collections.abc import Mapping

from fastapi import Request

from euchre.bots import DEFAULT_LEVEL
from euchre.language import N_
from euchre.rules import Rules
from euchre.rules.forms import FOUR_HANDED, form_named
from euchre.tables.errors import RefusedError
from euchre.web.site import Site


async def read_fields(request: Request) -> dict[str, str]:
    """The last value of each field that was filled in."""
    async with request.form(max_files=0) as form:
        fields = {name: str(value).strip() for name, value in form.multi_items()}
    return {name: value for name, value in fields.items() if value}


def rules_from(fields: Mapping[str, str]) -> Rules:
    """A page may hold every form's house rules, so those of another form are passed over."""
    form = form_named(fields.get("form", FOUR_HANDED))
    changes = {
        name: option.parse(fields[name])
        for name, option in form.options.items()
        if name in fields and name != "target_score"
    }
    if "target_score" in fields and not changes.get("num_deals"):
        changes["target_score"] = form.options["target_score"].parse(fields["target_score"])
    if form.name == FOUR_HANDED:
        return Rules.preset(fields.get("preset", "standard"), **changes)
    return Rules.from_dict({"form": form.name, **changes})


def level_from(fields: Mapping[str, str], site: Site) -> str:
    level, levels = fields.get("level", DEFAULT_LEVEL), site.hub.bot_pool.levels
    if level not in levels:
        raise RefusedError("form", N_("The level must be one of {names}."), names=levels)
    return level
