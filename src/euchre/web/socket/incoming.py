"""What a browser may send over its socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.powers import Power
from euchre.web.refusals import UnreadableRequestError
from euchre.web.security.limits import MAX_MESSAGE_BYTES


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    #: Chosen by the browser, and repeated in the answer.
    id: Annotated[int, Field(ge=0, lt=2**53)] | None = None


class Act(_Message):
    type: Literal["act"]
    step: int
    action: Annotated[str, Field(max_length=40)]


class AtStep(_Message):
    type: Literal["undo", "hint", "ready", "swap", "rotate"]
    step: int


class Randomness(_Message):
    type: Literal["randomness"]
    commitment: str
    value: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


class Sit(_Message):
    type: Literal["sit"]
    seat: int
    name: str = ""


class Join(_Message):
    type: Literal["join"]
    name: str


class Claim(_Message):
    type: Literal["claim"]
    person: int


class Manage(_Message):
    type: Literal["manage"]
    power: Power
    person: int


class Agree(_Message):
    type: Literal["agree"]
    on: bool


class Say(_Message):
    type: Literal["say"]
    text: str


class Cover(_Message):
    type: Literal["cover"]
    seat: int


class Pace(_Message):
    type: Literal["pace"]
    pace: str


class Talk(_Message):
    """Phrases that are safe among strangers. Each browser words them in its own language."""

    type: Literal["talk"]
    phrase: Literal[
        "hello",
        "good_luck",
        "well_played",
        "thanks",
        "oops",
        "close_one",
        "one_moment",
        "good_game",
    ]


class Bare(_Message):
    type: Literal["stand", "start", "reclaim", "rematch", "ping"]


Message = (
    Act
    | AtStep
    | Randomness
    | Sit
    | Join
    | Claim
    | Manage
    | Agree
    | Say
    | Cover
    | Pace
    | Talk
    | Bare
)

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse(frame: bytes) -> Message:
    if len(frame) > MAX_MESSAGE_BYTES:
        raise RefusedError(
            "size", N_("A message can be at most {limit} bytes."), limit=MAX_MESSAGE_BYTES
        )
    try:
        return _MESSAGE.validate_json(frame)
    except ValidationError as error:
        raise UnreadableRequestError from error


def id_of(frame: bytes) -> int | None:
    """The id of a message that is refused, if it has one that can be read."""
    try:
        return _Message.model_validate_json(frame).id
    except ValidationError:
        return None
