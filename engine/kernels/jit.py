"""Marks functions for compiling. numba is slow to import, so the first call imports it."""

import threading
from collections.abc import Callable, Sequence
from functools import partial, update_wrapper
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
Chosen = TypeVar("Chosen")

unregistered: list[tuple[Callable[..., Any], bool]] = []  # each with whether to force inlining
unregistered_switches: list[tuple[Callable[..., Any], Sequence[Callable[..., Any]]]] = []
variants: dict[Callable[..., Any], tuple[type, Callable[..., Any]]] = {}
loading = threading.Lock()


class Kernel:
    """An entry point: called from Python, cached on disk, and run without the GIL."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.compiled: Any = None
        update_wrapper(self, function)

    def __call__(self, *arguments: object) -> Any:
        return (self.compiled or self.load())(*arguments)

    def load(self) -> Any:
        from annealab.engine.kernels import compiler, linking

        with loading:
            compiler.define_intrinsics(pick, stay_out_of_line, take_ticket)
            while unregistered:
                function, inline = unregistered.pop()
                linking.define_call(function, partial(version_for, function), inline)
            while unregistered_switches:
                linking.define_switch(*unregistered_switches.pop())
            self.compiled = self.compiled or compiler.dispatcher(self.function)
        return self.compiled


def kernel(function: Function) -> Function:
    return cast(Function, Kernel(function))


def inlined(function: Function) -> Function:
    """Compiled into each kernel that calls it. From Python it stays a plain function."""
    unregistered.append((function, True))
    return function


def shared(function: Function) -> Function:
    """Like `inlined`, but left to the compiler: for what is large or seldom reached."""
    unregistered.append((function, False))
    return function


def in_place_of(usual: Callable[..., Any], given: type) -> Callable[[Function], Function]:
    """Compiled code calls this function for `usual` if an argument is a named tuple of that class.

    The choice is made while compiling, so other kernels pay nothing for it.
    """

    def declare(function: Function) -> Function:
        variants[usual] = given, function
        return function

    return declare


def version_for(function: Callable[..., Any], types: Sequence[object]) -> Callable[..., Any]:
    given, variant = variants.get(function, (None, function))
    classes = [getattr(each, "instance_class", False) for each in types]
    return variant if given in classes else function


def by_code(functions: Sequence[Callable[..., Any]]) -> Callable[..., Any]:
    """One compiled function `(code, *arguments)` that calls the function at that place."""

    def chosen(code: int, *arguments: object) -> Any:
        return functions[code](*arguments)

    unregistered_switches.append((chosen, [*map(inlined, functions)]))
    return chosen


def pick(condition: object, this: Chosen, that: Chosen) -> Chosen:
    """Compiled, this has no branch for the processor to guess wrong."""
    return this if condition else that


def stay_out_of_line() -> None:
    """Keep the calling function from being copied into its callers. numba has no option for it."""


def take_ticket(counter: Any) -> int:
    """Count up in an array of one number. Compiled, no two threads get the same ticket."""
    counter[0] += 1
    return int(counter[0] - 1)
