"""A formula as rows of numbers, which one compiled function can work through.

Row i computes slot FIRST_RESULT + i from two earlier slots. The variables fill the slots before.
"""

import numpy as np

from annealab.engine.support.arrays import Floats

VARIABLES = ("t", "t0", "step", "steps", "n", "sigma", "acceptance")
BINARY = ("*", "/", "+", "-", "^", "mod", "min", "max")
UNARY = (
    "negate",
    "exp",
    "ln",
    "log2",
    "log10",
    "sqrt",
    "abs",
    "floor",
    "ceil",
    "sin",
    "cos",
    "tan",
    "tanh",
    "cosh",
)
OPERATIONS = ("number", *BINARY, *UNARY)  # an operation's code is its place here
NUMBER, TIMES, OVER, PLUS, MINUS, POWER, MOD, MIN, MAX, NEGATE, EXP, LN = range(12)
LOG2, LOG10, SQRT, ABS, FLOOR, CEIL, SIN, COS, TAN, TANH, COSH = range(12, 23)
FIRST_RESULT, MOST_ROWS = len(VARIABLES), 64


def operate(code: int, a: float, b: float) -> float:
    if code == TIMES:
        return a * b
    if code == OVER:
        return a / b
    if code == PLUS:
        return a + b
    if code == MINUS:
        return a - b
    if code == POWER:
        return a**b
    if code == MOD:
        return a % b
    if code == MIN:
        return np.minimum(a, b)
    if code == MAX:
        return np.maximum(a, b)
    if code == NEGATE:
        return -a
    if code == EXP:
        return np.exp(a)
    if code == LN:
        return np.log(a)
    if code == LOG2:
        return np.log2(a)
    if code == LOG10:
        return np.log10(a)
    if code == SQRT:
        return np.sqrt(a)
    if code == ABS:
        return abs(a)
    if code == FLOOR:
        return np.floor(a)
    if code == CEIL:
        return np.ceil(a)
    if code == SIN:
        return np.sin(a)
    if code == COS:
        return np.cos(a)
    if code == TAN:
        return np.tan(a)
    if code == TANH:
        return np.tanh(a)
    return np.cosh(a)


def evaluate(program: Floats, rows: int, slots: Floats) -> float:
    """The formula's value, given the variables in the first slots. Below 0 it is 0, if finite."""
    value = 0.0
    for row in range(rows):
        code, a, b = int(program[row, 0]), program[row, 1], program[row, 2]
        value = a if code == NUMBER else operate(code, slots[np.uint32(a)], slots[np.uint32(b)])
        slots[FIRST_RESULT + row] = value
    return 0.0 if -np.inf < value < 0 else abs(value)
