"""From the text of a formula to its tree, by recursive descent."""

import difflib
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, NoReturn

import numpy as np

from annealab.engine.recipes.formula.program import (
    FIRST_RESULT,
    MOST_ROWS,
    OPERATIONS,
    UNARY,
    VARIABLES,
)
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError, Text, excerpt

LONGEST, DEEPEST = 200, 20  # letters, and brackets within brackets
CONSTANTS = {"pi": math.pi, "e": math.e}
FUNCTIONS = dict.fromkeys(UNARY[1:], 1) | dict.fromkeys(("min", "max", "mod", "pow"), 2)
SPELLINGS = {
    **{"σ": "sigma", "t₀": "t0", "t_0": "t0", "π": "pi", "log": "ln", "√": "sqrt", "**": "^"},
    **{"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "（": "(", "）": ")", "，": ","},
}
TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?)"
    r"|(?:(?:math|np|numpy)\.)?(?P<name>[^\W\d]\w*)|(?P<sign>\*\*|\S)"
)
ASSIGNMENT = re.compile(r"\s*t\s*(=|←|<-|:=)\s*")


class FormulaError(InputError):
    place = 0  # in the text, from 0


class Token(NamedTuple):
    kind: str
    text: str
    place: int


@dataclass(frozen=True)
class Node:
    """An operation on its operands; or a number, a constant or a variable, which have none."""

    name: str
    operands: tuple["Node", ...] = ()
    value: float | None = None

    def walk(self) -> Iterator["Node"]:
        for operand in self.operands:
            yield from operand.walk()
        yield self

    def mentions(self, *names: str) -> bool:
        return any(node.name in names for node in self.walk())


class Parser:
    def __init__(self, text: str) -> None:
        self.text, self.depth = text, 0
        start = found.end() if (found := ASSIGNMENT.match(text)) else 0
        self.tokens = [
            Token(kind := str(each.lastgroup), SPELLINGS.get(each[kind], each[kind]), each.start())
            for each in TOKEN.finditer(text, start)
        ]
        self.tokens.append(Token("end", "", len(text)))

    @property
    def next(self) -> Token:
        return self.tokens[0]

    def takes(self, *signs: str) -> str:
        return self.tokens.pop(0).text if self.next.text in signs else ""

    def fail(self, cause: Text, token: Token | None = None) -> NoReturn:
        place = (token or self.next).place
        marked = excerpt(f"{self.text[:place]}▸{self.text[place:]}", LONGEST + 1)
        template = "at character {place} of the formula, {cause}: {marked}"
        error = FormulaError(template, place=place + 1, cause=cause, marked=marked)
        error.place = place
        raise error

    def whole(self) -> Node:
        tree = self.sum()
        self.expect("")
        return tree

    def expect(self, sign: str) -> None:
        if self.next.text == sign:
            self.tokens.pop(0)
        elif self.next.kind == "end" or (self.next.text, sign) == (")", ","):
            self.fail(Text("“{sign}” is missing", sign=sign))
        elif self.next.kind != "sign" or self.next.text == "(":
            self.fail(Text("a sign such as * is missing"))
        elif self.next.text == "," and self.tokens[1].kind == "number":
            self.fail(Text("a comma is out of place (decimals take a point)"))
        else:
            self.fail(Text("“{sign}” is out of place", sign=excerpt(self.next.text)))

    def sum(self) -> Node:
        tree = self.product()
        while sign := self.takes("+", "-"):
            tree = Node(sign, (tree, self.product()))
        return tree

    def product(self) -> Node:
        tree = self.signed()
        # 0.97t is a product, but 1/2t could mean two things.
        if tree.value is not None and (self.next.kind == "name" or self.next.text == "("):
            tree = Node("*", (tree, self.signed()))
        while sign := self.takes("*", "/", "%"):
            tree = Node("mod" if sign == "%" else sign, (tree, self.signed()))
        return tree

    def signed(self) -> Node:
        self.depth += 1
        if self.depth > DEEPEST:
            self.fail(Text("it is nested more than {most} deep", most=DEEPEST))
        if sign := self.takes("-", "+"):
            tree = Node("negate", (self.signed(),)) if sign == "-" else self.signed()
        else:
            tree = self.atom()
            tree = Node("^", (tree, self.signed())) if self.takes("^") else tree
        self.depth -= 1
        return tree

    def atom(self) -> Node:
        if self.takes("("):
            tree = self.sum()
            self.expect(")")
            return tree
        token = kind, text, _ = self.next
        if kind in ("sign", "end") and text not in FUNCTIONS:
            self.fail(Text("a number or a name is missing"))
        self.tokens.pop(0)
        if kind == "number":
            if math.isinf(float(text)):
                self.fail(Text("the number is too large"), token)
            return Node(text, value=float(text))
        if text in VARIABLES or text in CONSTANTS:
            return Node(text, value=CONSTANTS.get(text))
        return self.call(token)

    def call(self, token: Token) -> Node:
        if token.text not in FUNCTIONS:
            close = difflib.get_close_matches(token.text, [*VARIABLES, *FUNCTIONS], 1, 0.7)
            template = "“{name}” is unknown (the variables are {names})"
            if close := close or ["step"] * (token.text in ("k", "i")):
                template = "“{name}” is unknown (is “{close[0]}” meant?)"
            self.fail(
                Text(template, name=token.text, close=close, names=", ".join(VARIABLES)), token
            )
        self.expect("(")
        operands = [self.sum()]
        if FUNCTIONS[token.text] == 2:
            self.expect(",")
            operands.append(self.sum())
        self.expect(")")
        return Node("^" if token.text == "pow" else token.text, tuple(operands))


@lru_cache(256)
def parsed(text: str) -> Node:
    if len(text) > LONGEST:
        raise FormulaError("a formula can have {most} characters at most", most=LONGEST)
    tree = Parser(text).whole()
    if len(program_of(tree)) > MOST_ROWS:
        raise FormulaError(
            "a formula can have {most} numbers and operations at most", most=MOST_ROWS
        )
    return tree


def program_of(tree: Node) -> Floats:
    rows: list[tuple[float, ...]] = []

    def slot_of(node: Node) -> int:
        if node.name in VARIABLES:
            return VARIABLES.index(node.name)
        if node.value is None:
            slots = [slot_of(operand) for operand in node.operands]
            rows.append((OPERATIONS.index(node.name), slots[0], slots[-1]))
        else:
            rows.append((OPERATIONS.index("number"), node.value, 0))
        return FIRST_RESULT + len(rows) - 1

    slot_of(tree if tree.name not in VARIABLES else Node("max", (tree, tree)))  # a row at least
    return np.array(rows, float)
