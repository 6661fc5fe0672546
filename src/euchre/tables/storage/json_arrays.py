"""Many rows in or out of the database as one JSON text.

The drivers let go of the interpreter at every row, and on a busy server each row would then wait
to get it back.
"""

from typing import Any

import sqlalchemy as sa

from euchre.tables.storage.database import Database


def items(database: Database, parameter: str) -> sa.ColumnElement[Any]:
    """A row for each item of the JSON array that is bound to this name as text."""
    array = sa.bindparam(parameter, type_=sa.Text)
    if database.is_postgres:
        rows = sa.func.json_array_elements_text(sa.cast(array, sa.JSON))
    else:
        rows = sa.func.json_each(array)
    return rows.table_valued(sa.column("value", sa.Text)).c.value


def as_json(database: Database, text: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
    return sa.cast(text, sa.JSON) if database.is_postgres else sa.type_coerce(text, sa.JSON)


def gathered(
    database: Database, key: sa.ColumnElement[Any], value: sa.ColumnElement[Any]
) -> sa.ColumnElement[Any]:
    """All the rows as one dictionary. PostgreSQL gives None if there are none."""
    gather = sa.func.json_object_agg if database.is_postgres else sa.func.json_group_object
    return gather(key, value, type_=sa.JSON)
