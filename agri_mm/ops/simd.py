"""A vector of 16 floats for Numba, which LLVM maps to the machine's registers (AVX-512, AVX2, SSE or NEON).

LLVM does not auto-vectorize `exp`, and it checks for overlapping arrays before each of the scan's short loops.
Only a kernel's own file invalidates Numba's cache: touch those files after a change here or in threads.py.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

# Numba's type hints count an intrinsic's typing context among its caller's arguments.
intrinsic: Any = extending.intrinsic

LANES = 16
_FLOAT_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_INT_VECTOR = ir.VectorType(ir.IntType(32), LANES)
# The minimax polynomial of 2^f on [-0.5, 0.5], highest power first: within 1e-7, and exact at zero.
_EXP2_COEFFICIENTS = (0.0013264727, 0.0096715127, 0.0555073374, 0.2402224208, 0.6931469776, 1.0)


class _Vector(types.Type):
    pass


vector = _Vector("vector")
register_model(_Vector)(lambda manager, numba_type: models.PrimitiveModel(manager, numba_type, _FLOAT_VECTOR))


def _define_operator(operation: Callable, instruction: str) -> None:
    type_callable(operation)(lambda _: lambda a, b: vector if a == b == vector else None)
    lower_builtin(operation, _Vector, _Vector)(
        lambda context, builder, signature, args: getattr(builder, instruction)(*args, flags=["contract"])
    )


_define_operator(operator.add, "fadd")
_define_operator(operator.iadd, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")


def _get_vector_pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    numba_type = signature.args[0]
    array = context.make_array(numba_type)(context, builder, args[0])
    index = cgutils.unpack_tuple(builder, args[1])
    return builder.bitcast(
        cgutils.get_item_pointer(context, builder, numba_type, array, index), _FLOAT_VECTOR.as_pointer()
    )


@intrinsic
def load(typing_context: Any, array: Any, index: Any) -> Any:
    """Load the 16 floats that start at `array[index]`, without a bounds check."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_get_vector_pointer(context, builder, signature, args), align=4)

    return vector(array, types.UniTuple(types.intp, array.ndim)), emit


@intrinsic
def store(typing_context: Any, array: Any, index: Any, value: Any) -> Any:
    """Store 16 floats starting at `array[index]`, without a bounds check."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _get_vector_pointer(context, builder, signature, args), align=4)

    return types.void(array, types.UniTuple(types.intp, array.ndim), vector), emit


@intrinsic
def splat(typing_context: Any, value: Any) -> Any:
    """Broadcast a scalar to every lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first_lane = builder.insert_element(_FLOAT_VECTOR(None), args[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first_lane, first_lane, _INT_VECTOR(None))

    return vector(types.float32), emit


@intrinsic
def sum_lanes(typing_context: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        (x,) = args
        while half := x.type.count // 2:
            index_type = ir.VectorType(ir.IntType(32), half)
            x = builder.fadd(*(builder.shuffle_vector(x, x, index_type(list(range(i, i + half)))) for i in (0, half)))
        return builder.extract_element(x, ir.IntType(32)(0))

    return types.float32(vector), emit


@intrinsic
def exp2(typing_context: Any, value: Any) -> Any:
    """2^x; zero below -126.5, infinite above 127.5, NaN for NaN."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        (x,) = args
        for comparison, limit in ("<", _FLOAT_VECTOR(-127.0)), (">", _FLOAT_VECTOR(128.0)):
            x = builder.select(builder.fcmp_ordered(comparison, x, limit), limit, x)
        # Adding 1.5 * 2^23 rounds x, and leaves the biased exponent of 2^round(x) in the low bits.
        shift = _FLOAT_VECTOR(1.5 * 2**23 + 127)
        shifted = builder.fadd(x, shift)
        power = builder.bitcast(builder.shl(builder.bitcast(shifted, _INT_VECTOR), _INT_VECTOR(23)), _FLOAT_VECTOR)
        fraction = builder.fsub(x, builder.fsub(shifted, shift))
        polynomial = _FLOAT_VECTOR(_EXP2_COEFFICIENTS[0])
        for coefficient in _EXP2_COEFFICIENTS[1:]:
            polynomial = builder.fadd(
                builder.fmul(polynomial, fraction, flags=["contract"]), _FLOAT_VECTOR(coefficient), flags=["contract"]
            )
        return builder.fmul(polynomial, power)

    return vector(vector), emit
