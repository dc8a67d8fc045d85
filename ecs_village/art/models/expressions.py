"""The arithmetic that a model may write in place of a number. It is parsed, never run as Python."""

import ast
import math
import operator
import re
import struct
import zlib
from collections.abc import Callable, Mapping
from functools import lru_cache

from ecs_village.packs.problems import suggestion

Values = Mapping[str, float | str]
"""Parameters by name; text is a colour."""
_Formula = Callable[[Values], float]

MAX_LENGTH = 200
MAX_NUMBER = 10_000.0
NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_MARK = "param__"
"""Stands for `$` while Python's parser reads the text."""


class ExpressionError(ValueError):
    pass


def _random(*numbers: float) -> float:
    return random_share(zlib.crc32(struct.pack(f"<{len(numbers)}d", *numbers)))


def random_share(seed: int) -> float:
    """From 0 to 1, and the same on every platform."""
    return mix(seed, 0) / 2**32


def mix(seed: int, salt: int) -> int:
    """A new 32-bit seed."""
    value = (seed * 0x9E3779B1 + salt * 0x85EBCA6B + 0x27D4EB2F) & 0xFFFFFFFF
    value = ((value ^ value >> 16) * 0x7FEB352D) & 0xFFFFFFFF
    value = ((value ^ value >> 15) * 0x846CA68B) & 0xFFFFFFFF
    return value ^ value >> 16


# Each with the fewest and most arguments it takes.
_FUNCTIONS: dict[str, tuple[Callable[..., float], int, int]] = {
    "min": (min, 2, 8),
    "max": (max, 2, 8),
    "abs": (abs, 1, 1),
    "round": (lambda x: math.floor(x + 0.5), 1, 1),
    "ceil": (lambda x: math.ceil(x - 1e-9), 1, 1),
    "floor": (lambda x: math.floor(x + 1e-9), 1, 1),
    "sqrt": (math.sqrt, 1, 1),
    "hypot": (math.hypot, 2, 3),
    "sin": (lambda x: math.sin(math.radians(x)), 1, 1),
    "cos": (lambda x: math.cos(math.radians(x)), 1, 1),
    "tan": (lambda x: math.tan(math.radians(x)), 1, 1),
    "atan2": (lambda y, x: math.degrees(math.atan2(y, x)), 2, 2),
    "random": (_random, 1, 4),
}
_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}


def lookup(name: str, values: Values) -> float | str:
    if name not in values:
        advice = suggestion(name, values).replace('"', '"$', 1)
        raise ExpressionError(f'unknown parameter "${name}"{advice}')
    return values[name]


def evaluate(text: str, values: Values) -> float:
    try:
        result = parse(text)(values)
    except ExpressionError:
        raise
    except ZeroDivisionError:
        raise ExpressionError(f'"{text}" divides by zero') from None
    except (ValueError, OverflowError):
        raise ExpressionError(f'"{text}" has no value') from None
    if not abs(result) <= MAX_NUMBER:
        raise ExpressionError(f'"{text}" comes to {result:g}; the limit is {MAX_NUMBER:g}')
    return float(result)


@lru_cache(maxsize=8192)
def parse(text: str) -> _Formula:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"an expression may be {MAX_LENGTH} characters long at most")
    if text.count("(") != text.count(")"):
        raise ExpressionError(f'unmatched bracket in "{text}"; put quotes round an expression that holds a comma')
    try:
        if "#" in text:
            raise SyntaxError
        return _formula(ast.parse(re.sub(rf"\$({NAME})", rf"{_MARK}\1", text.strip().lower()), mode="eval").body)
    except ExpressionError:
        raise
    except (SyntaxError, ValueError, OverflowError, RecursionError, MemoryError):
        raise ExpressionError(f'"{text}" is neither a number nor arithmetic such as "$width / 2 + 0.1"') from None


def _formula(node: ast.expr) -> _Formula:
    match node:
        case ast.Constant(value=int() | float() as written):
            constant = float(written)
            return lambda _: constant
        case ast.Name(id="true" | "yes" | "false" | "no" as word):
            return lambda _: float(word in ("true", "yes"))
        case ast.Name(id=name) if name.startswith(_MARK):
            return _parameter(name.removeprefix(_MARK))
        case ast.Name(id=name):
            raise ExpressionError(f'"{name}" is not a number; a parameter is written "${name}"')
        case ast.UnaryOp(op=ast.UAdd()):
            return _formula(node.operand)
        case ast.UnaryOp(op=ast.USub() | ast.Not()):
            operand = _formula(node.operand)
            return (lambda v: -operand(v)) if isinstance(node.op, ast.USub) else (lambda v: float(not operand(v)))
        case (
            ast.BinOp(left=first, op=sign, right=second) | ast.Compare(left=first, ops=[sign], comparators=[second])
        ) if type(sign) in _OPERATORS:
            apply, left, right = _OPERATORS[type(sign)], _formula(first), _formula(second)
            return lambda v: float(apply(left(v), right(v)))
        case ast.BoolOp():
            combine, terms = all if isinstance(node.op, ast.And) else any, [_formula(term) for term in node.values]
            return lambda v: float(combine(term(v) for term in terms))
        case ast.IfExp():
            test, then, otherwise = _formula(node.test), _formula(node.body), _formula(node.orelse)
            return lambda v: then(v) if test(v) else otherwise(v)
        case ast.Call(func=ast.Name(id=name), keywords=[]):
            return _call(name, [_formula(argument) for argument in node.args])
    raise SyntaxError


def _parameter(name: str) -> _Formula:
    def number(values: Values) -> float:
        value = lookup(name, values)
        if isinstance(value, str):
            raise ExpressionError(f'"${name}" is a colour, and a number is needed here')
        return value

    return number


def _call(name: str, arguments: list[_Formula]) -> _Formula:
    if name not in _FUNCTIONS:
        raise ExpressionError(f'unknown function "{name}"{suggestion(name, _FUNCTIONS)}')
    function, fewest, most = _FUNCTIONS[name]
    if not fewest <= len(arguments) <= most:
        wanted = str(fewest) if fewest == most else f"{fewest} to {most}"
        raise ExpressionError(f"{name} takes {wanted} number{'s' * (most > 1)}, not {len(arguments)}")
    return lambda v: float(function(*[argument(v) for argument in arguments]))
