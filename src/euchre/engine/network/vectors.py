"""The inner loops of layers.py, as LLVM vector instructions that compiled code can call.

Numba's own vectoriser would store the sums after every row. These keep them in registers.
"""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils, codegen, config
from numba.extending import intrinsic

WIDTH_STEP = 128  # every layer's width is a multiple of this
LINE = 16  # floats in a cache line, and in a vector
PAIRS = 32  # 16-bit words in a vector
SUM_LIMIT = 64  # a layer's sums must stay within plus or minus this
UNIT = SUM_LIMIT / 2**15
LOOK_AHEAD = 8  # terms; a list needs room for so many more than it holds

_FLOAT, _INT16, _INT32 = ir.FloatType(), ir.IntType(16), ir.IntType(32)
_FLOATS, _INTEGERS = ir.VectorType(_FLOAT, LINE), ir.VectorType(_INT32, LINE)
_WORDS, _WIDE_WORDS = ir.VectorType(_INT16, PAIRS), ir.VectorType(_INT32, PAIRS)


def _has_feature(name: str) -> bool:
    """Of the processor that Numba compiles for, which its settings can make another than this."""
    features = vars(config)["CPU_FEATURES"]
    if features is None:
        features = codegen.get_host_cpu_features()  # type: ignore[no-untyped-call]
    return f"+{name}" in features.split(",")


HAS_AVX512, HAS_AVX2 = _has_feature("avx512bw"), _has_feature("avx2")
LANES = LINE if HAS_AVX512 else LINE // 2  # the sums that `list_positive` takes at once


def _pointers(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The arguments, with each array as a pointer to its first element."""
    return [
        context.make_array(kind)(context, builder, value).data
        if isinstance(kind, types.Array)
        else value
        for kind, value in zip(signature.args, arguments, strict=True)
    ]


def _at(builder: Any, pointer: Any, offset: Any, vector: Any) -> Any:
    offset = ir.IntType(64)(offset) if isinstance(offset, int) else offset
    return builder.bitcast(builder.gep(pointer, [offset]), vector.as_pointer())


def _spread(builder: Any, value: Any, count: int) -> Any:
    vector = builder.insert_element(ir.VectorType(value.type, count)(None), value, _INT32(0))
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INT32, count)(None))


def _high_product(builder: Any, one: Any, other: Any) -> Any:
    product = builder.mul(builder.sext(one, _WIDE_WORDS), builder.sext(other, _WIDE_WORDS))
    return builder.trunc(builder.ashr(product, _WIDE_WORDS([16] * PAIRS)), _WORDS)


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    declare: Any = cgutils.get_or_insert_function
    kind = ir.FunctionType(result, [each.type for each in arguments])
    return builder.call(declare(builder.module, kind, name), arguments)


def _prefetch(builder: Any, words: Any, lines: range) -> None:
    for line in lines:
        address = _at(builder, words, line * LINE, ir.IntType(8))
        to_read, nearest_cache, as_data = _INT32(0), _INT32(3), _INT32(1)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, to_read, nearest_cache, as_data)


def _row_adder(size: int, *, fetches_rows: bool = False, fetches_columns: bool = False) -> Any:
    """An instruction that adds the listed rows to `size` consecutive sums.

    The weights outgrow the nearer caches, and the processor cannot guess which rows come next. So
    it may be told to fetch the rows of later terms, or the next `size` columns of these rows.
    """
    lines = size // (2 * PAIRS)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        words, stride, terms, count, base, sums = _pointers(context, builder, signature, arguments)
        # Each product is rounded down, by a half on average.
        halves = builder.trunc(builder.lshr(count, count.type(1)), _INT16)
        variable: Any = cgutils.alloca_once_value
        totals = [variable(builder, _spread(builder, halves, PAIRS)) for _ in range(size // PAIRS)]

        def row_of(index: Any) -> Any:
            row = builder.load(builder.gep(_at(builder, terms, index, _INT16), [_INT32(1)]))
            return builder.gep(words, [builder.mul(builder.zext(row, stride.type), stride)])

        with cgutils.for_range(builder, count) as loop:
            scale = _spread(builder, builder.load(_at(builder, terms, loop.index, _INT16)), PAIRS)
            start = row_of(loop.index)
            if fetches_rows:  # past the last term this fetches anything, which does no harm
                later = builder.add(loop.index, count.type(LOOK_AHEAD))
                _prefetch(builder, row_of(later), range(lines))
            if fetches_columns:
                _prefetch(builder, start, range(lines, 2 * lines))
            for line in range(lines):
                pairs = builder.load(_at(builder, start, line * LINE, _WORDS), align=4)
                low = builder.shl(pairs, _WORDS([8] * PAIRS))
                for total, half in zip(totals[2 * line :], (low, pairs), strict=False):
                    product = _high_product(builder, half, scale)
                    builder.store(builder.add(builder.load(total), product), total)
        floats = ir.VectorType(_FLOAT, PAIRS)
        for position, total in enumerate(totals):
            before = builder.load(_at(builder, base, position * PAIRS, floats), align=4)
            gained = builder.sitofp(builder.load(total), floats)
            gained = builder.fmul(gained, floats([UNIT] * PAIRS), flags=["contract"])
            gained = builder.fadd(before, gained, flags=["contract"])
            builder.store(gained, _at(builder, sums, position * PAIRS, floats), align=4)
        return context.get_dummy_value()

    def typed(
        _context: Any, words: Any, stride: Any, terms: Any, count: Any, base: Any, sums: Any
    ) -> Any:
        return types.void(words, types.int64, terms, types.int64, base, sums), emit

    return intrinsic(typed)


def _emit_positive(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    floats = ir.VectorType(_FLOAT, 64)
    sums, start = _pointers(context, builder, signature, arguments)
    values = builder.load(_at(builder, sums, start, floats), align=4)
    return builder.bitcast(builder.fcmp_ordered(">", values, floats(None)), ir.IntType(64))


def _type_positive(_context: Any, sums: Any, start: Any) -> Any:
    return types.int64(sums, types.int64), _emit_positive


def _emit_list_positive(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    sums, first, gains, terms, listed = _pointers(context, builder, signature, arguments)
    floats, integers = ir.VectorType(_FLOAT, LANES), ir.VectorType(_INT32, LANES)
    values = builder.load(_at(builder, sums, first, floats), align=4)
    scales = builder.fmul(values, builder.load(_at(builder, gains, first, floats), align=4))
    scales = builder.fptosi(builder.fadd(scales, floats([0.5] * LANES)), integers)
    first_row = _spread(builder, builder.shl(builder.trunc(first, _INT32), _INT32(16)), LANES)
    positive = builder.fcmp_ordered(">", values, floats(None))
    bits = builder.zext(builder.bitcast(positive, ir.IntType(LANES)), listed.type)
    if HAS_AVX512:
        rows = builder.add(first_row, integers([lane << 16 for lane in range(LANES)]))
        every_term = _joined_halves(builder, rows, scales)
        compress = "llvm.x86.avx512.mask.compress.v16i32"
        wanted = _call(builder, compress, integers, every_term, every_term, positive)
    else:
        # Shuffles are slow, and LLVM would make three of one that moved whole terms.
        lanes = _set_lanes(context, builder, bits)
        scales = _call(builder, "llvm.x86.avx2.permd", integers, scales, lanes)
        wanted = _joined_halves(builder, builder.add(first_row, lanes), scales)
    builder.store(wanted, _at(builder, terms, listed, integers), align=4)
    return builder.add(listed, builder.ctpop(bits))


def _joined_halves(builder: Any, high: Any, low: Any) -> Any:
    high = builder.and_(high, high.type([~0xFFFF] * LANES))
    return builder.or_(high, builder.and_(low, low.type([0xFFFF] * LANES)))


def _set_lanes(context: Any, builder: Any, bits: Any) -> Any:
    """The positions of the set bits of a byte, lowest first, in both halves of eight integers."""
    rows = (sorted(range(8), key=lambda lane: ~byte >> lane & 1) for byte in range(256))
    data = bytes(byte for row in rows for lane in row for byte in (lane, 0, lane, 0))
    table = context.insert_const_bytes(builder.module, data, "set_lanes")
    row = _at(builder, table, builder.mul(bits, bits.type(32)), ir.VectorType(_INT32, 8))
    return builder.load(row, align=1)


def _type_list_positive(
    _context: Any, sums: Any, first: Any, gains: Any, terms: Any, listed: Any
) -> Any:
    return types.int64(sums, types.int64, gains, terms, types.int64), _emit_list_positive


def _emit_blend(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    sums, rows, scales, count, result = _pointers(context, builder, signature, arguments)
    floats = ir.VectorType(_FLOAT, WIDTH_STEP)
    total = cgutils.alloca_once_value(builder, floats(None))  # type: ignore[no-untyped-call]
    with cgutils.for_range(builder, count) as loop:
        scale = builder.fptrunc(builder.load(builder.gep(scales, [loop.index])), _FLOAT)
        start = builder.mul(loop.index, count.type(WIDTH_STEP))
        row = builder.load(_at(builder, rows, start, floats), align=4)
        row = builder.fmul(row, _spread(builder, scale, WIDTH_STEP))
        builder.store(builder.fadd(builder.load(total), row), total)
    values = builder.load(_at(builder, sums, 0, floats), align=4)
    builder.store(
        builder.fmul(values, builder.load(total)), _at(builder, result, 0, floats), align=4
    )
    return context.get_dummy_value()


def _type_blend(_context: Any, sums: Any, rows: Any, scales: Any, count: Any, result: Any) -> Any:
    return types.void(sums, rows, scales, types.int64, result), _emit_blend


def _emit_dot(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    sums, weights = _pointers(context, builder, signature, arguments)
    total = _FLOATS(None)
    for first in range(0, WIDTH_STEP, LINE):
        values = builder.load(_at(builder, sums, first, _FLOATS), align=4)
        factors = builder.load(_at(builder, weights, first, _FLOATS), align=4)
        total = builder.fadd(total, builder.fmul(values, factors))
    for distance in (8, 4, 2, 1):
        across = _INTEGERS([lane ^ distance for lane in range(LINE)])
        total = builder.fadd(total, builder.shuffle_vector(total, total, across))
    return builder.extract_element(total, _INT32(0))


def _type_dot(_context: Any, sums: Any, weights: Any) -> Any:
    return types.float32(sums, weights), _emit_dot


add_to_128, add_to_256, add_to_512 = (_row_adder(n, fetches_rows=n == 128) for n in (128, 256, 512))
# For a wider layer, 128 sums at a time.
add_to_first = _row_adder(128, fetches_rows=True, fetches_columns=True)
add_to_next, add_to_last = _row_adder(128, fetches_columns=True), _row_adder(128)
positive_bits: Any = intrinsic(_type_positive)  # which of 64 sums are above zero, as bits
list_positive: Any = intrinsic(_type_list_positive)  # needs AVX2
blend: Any = intrinsic(_type_blend)  # WIDTH_STEP sums, times a weighted sum of as wide rows
dot: Any = intrinsic(_type_dot)  # of WIDTH_STEP sums and as many weights
