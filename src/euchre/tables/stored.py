"""How Pydantic reads and writes the values that have a stored form of their own."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from euchre.rules import Game, Rules
from euchre.tables.purposes import Purpose


def _stored_as(
    kind: type, stored: type, read: Callable[[Any], object], write: Callable[[Any], object]
) -> GetPydanticSchema:
    def validate(value: object) -> object:
        if isinstance(value, kind):
            return value
        if not isinstance(value, stored):
            raise ValueError(f"a {kind.__name__} is stored as a {stored.__name__}")
        return read(value)

    schema = core_schema.no_info_plain_validator_function(
        validate, serialization=core_schema.plain_serializer_function_ser_schema(write)
    )
    return GetPydanticSchema(lambda source, handler: schema)


StoredRules = Annotated[Rules, _stored_as(Rules, dict, Rules.from_dict, Rules.to_dict)]
StoredGame = Annotated[Game, _stored_as(Game, str, Game.parse, str)]
StoredPurpose = Annotated[Purpose, _stored_as(Purpose, str, Purpose.parse, str)]
