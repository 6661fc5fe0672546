"""The rules as a page, made from docs/players/rules.md and its translations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup

from euchre.language import Translator
from euchre.rules import FORMS, PRESETS, Suit

_WEB = Path(__file__).parent.parent
# hatch_build.py copies the pages into a wheel. A checkout has them where they are written.
_FOLDERS = (_WEB / "manual", _WEB.parents[2] / "docs" / "players")
_CARD = re.compile("(?:10|[789A-Z])([♣♦♥♠])")
_SUITS = {suit.symbol: suit.value for suit in Suit}


@dataclass(frozen=True)
class RuleBook:
    title: str
    sections: dict[str, str]
    """Each heading by its anchor."""
    html: Markup


@cache
def rule_book(t: Translator) -> RuleBook:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    heading, _, text = _source(t.language).partition("\n")
    tokens = markdown.parse(_for_the_site(text, t))
    sections = {}
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            anchor = re.sub(r"[^\w-]", "", following.content.lower().replace(" ", "-"))
            token.attrSet("id", anchor)
            if token.tag == "h2":
                sections[anchor] = following.content
    html = markdown.renderer.render(tokens, markdown.options, {})
    return RuleBook(heading.removeprefix("# "), sections, Markup(_CARD.sub(_little_card, html)))


def _little_card(card: re.Match[str]) -> str:
    # U+FE0E keeps a phone from drawing the suit as an emoji.
    return f'<b class="inline-card suit-{_SUITS[card[1]]}">{card[0]}\ufe0e</b>'


def _source(language: str) -> str:
    paths = (folder / name for name in (f"rules.{language}.md", "rules.md") for folder in _FOLDERS)
    return next(path for path in paths if path.is_file()).read_text("utf-8")


def _titles(t: Translator) -> Iterator[tuple[str, str]]:
    """The words that the site shows for the names that flags and programs use."""
    for form in FORMS.values():
        yield form.name, form.title(t)
        for option in form.options.values():
            yield option.name, option.title(t)
            words = (value for value in option.choices if isinstance(value, str))
            yield from ((value, option.label(value, t)) for value in words)
    yield from ((name, preset.title(t)) for name, preset in PRESETS.items())


def _for_the_site(text: str, t: Translator) -> str:
    """The page without its link to another language, and with names as the site shows them."""
    text = re.sub(r"^\*\[.*\]\(rules[.\w]*\.md\)\*$", "", text, flags=re.M)
    # A translation puts the title beside the name at the head of a row. Once is enough.
    text = re.sub(r"^\| (?:[^|`]+, )?(`\w+`)(?: \([^|]*\))? \|", r"| \1 |", text, flags=re.M)
    titles = {name: f"**{title}**" for name, title in _titles(t)}
    return re.sub(r"`(\w+)`", lambda code: titles.get(code[1], code[0]), text)
