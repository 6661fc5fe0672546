"""Single processor instructions on sets of cards, for compiled code only."""

from typing import TYPE_CHECKING, Any

from numba import types
from numba.extending import intrinsic


def _instruction(emit: Any) -> Any:
    def typed(_context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(types.boolean, True))

        return types.int64(types.int64), generate

    return intrinsic(typed)


if TYPE_CHECKING:

    def count(bits: int) -> int:
        """How many bits are set."""

    def lowest(bits: int) -> int:
        """The position of the lowest set bit; there must be one."""

    def highest(bits: int) -> int:
        """The position of the highest set bit; there must be one."""

else:
    count = _instruction(lambda builder, bits, _: builder.ctpop(bits))
    lowest = _instruction(lambda builder, bits, nonzero: builder.cttz(bits, nonzero))
    highest = _instruction(
        lambda builder, bits, nonzero: builder.xor(builder.ctlz(bits, nonzero), bits.type(63))
    )
