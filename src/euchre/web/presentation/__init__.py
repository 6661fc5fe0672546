"""What people see: a `View` as the translated JSON that the table draws, and the templates."""

from euchre.web.presentation.choices import hint_advice
from euchre.web.presentation.faces import face
from euchre.web.presentation.memo import Memo
from euchre.web.presentation.pages import templates
from euchre.web.presentation.table import table_state

__all__ = ["Memo", "face", "hint_advice", "table_state", "templates"]
