"""Makes sense of what a player types."""

import unicodedata
from enum import Enum

from euchre.cli.display.streams import in_ascii
from euchre.cli.terminal.menu import menu_actions
from euchre.cli.terminal.phrases import VERBS, phrases
from euchre.language import ENGLISH, N_, EuchreError, Translator
from euchre.rules import Action, Card, UnreadableError, View
from euchre.rules.typed import PLAIN_CHARACTERS


class Request(Enum):
    """Something that a player may ask for at any prompt."""

    HINT = N_("hint")
    UNDO = N_("undo")
    SCORE = N_("score")
    RULES = N_("rules")
    HELP = N_("help")
    QUIT = N_("quit")


_OTHER_REQUEST_WORDS = {"?": Request.HELP, "exit": Request.QUIT}


def fold(text: str) -> str:
    """`text` without the differences of case, spacing and keyboard that carry no meaning."""
    plain = in_ascii(unicodedata.normalize("NFC", text).translate(PLAIN_CHARACTERS))
    return " ".join(plain.lower().split()).rstrip(".)!")


def read_request(typed: str, t: Translator) -> Request | None:
    words = {fold(speak(request.value)): request for request in Request for speak in (ENGLISH, t)}
    # Folding turns what ASCII lacks into a question mark, which is not a plea for help.
    return _OTHER_REQUEST_WORDS.get(typed.strip().lower()) or words.get(fold(typed))


def read_action(typed: str, view: View, t: Translator) -> Action:
    """The legal action that `typed` means, or a `EuchreError` that says what is wrong with it."""
    actions, words = menu_actions(view), fold(typed)
    if not words and len(actions) == 1:
        return actions[0]
    if not words or words.lstrip("-").isdigit():
        numbered = {str(number): action for number, action in enumerate(actions, start=1)}
        if words in numbered:
            return numbered[words]
        raise UnreadableError(
            "no_such_choice",
            N_("Choose one of the numbers {numbers}, or type ? for help."),
            numbers=tuple(numbered),
        )
    # Norwegian often writes two words as one: sparknekt.
    meanings = {
        fold(phrase).replace(" ", ""): action
        for speak in (ENGLISH, t)
        for phrase, action in phrases(view, speak)
    }
    return view.check(meanings.get(words.replace(" ", "")) or _parse(typed.rstrip(".!"), view))


def _parse(typed: str, view: View) -> Action:
    if view.phase in VERBS:
        try:
            cards = Card.parse_many(typed)
        except EuchreError:
            pass
        else:
            return Action.parse(" ".join([VERBS[view.phase], *map(str, cards)]))
    try:
        return Action.parse(typed)
    except UnreadableError as error:
        if error.code != "unreadable_action":
            raise
        raise UnreadableError(
            error.code,
            N_("{text} is not a card or a choice here; type a number, or ? for help."),
            text=error.fields["text"],
        ) from None
