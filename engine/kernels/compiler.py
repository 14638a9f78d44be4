"""Compiles and caches kernels. There is no `fastmath`, so runs repeat across machines."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache, _CacheLocator
from numba.extending import lower_builtin, type_callable

from annealab.engine.kernels.cache import kernel_folder
from annealab.engine.kernels.linking import OPTIONS


class InKernelFolder(_CacheLocator):
    """numba's own locators need the source and a folder to write to. A bundle has neither."""

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> "InKernelFolder":
        return cls()

    def get_cache_path(self) -> str:
        return str(kernel_folder())

    def ensure_cache_path(self) -> None:
        kernel_folder().mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> None:
        """The folder's name already stands for the sources."""

    def get_disambiguator(self) -> str:
        return "kernel"


class KernelFiles(CompileResultCacheImpl):
    _locator_classes = (InKernelFolder,)


class ForgivingCache(FunctionCache):
    """numba's own raises when a file is damaged or the disk is full. This one compiles again."""

    _impl_class = KernelFiles

    def load_overload(self, *arguments: Any) -> Any:
        """numba's own first loads all that it would need to compile, for a third of a start."""
        try:
            return self._load_overload(*arguments)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: Any) -> None:
        with suppress(Exception):
            super().save_overload(*arguments)


def dispatcher(function: Callable[..., Any]) -> Any:
    compiled = numba.njit(nogil=True, **OPTIONS)(function)
    compiled._cache = ForgivingCache(function)
    return compiled


@cache
def define_intrinsics(
    pick: Callable[..., Any], stay_out_of_line: Callable[..., Any], take_ticket: Callable[..., Any]
) -> None:
    @type_callable(pick)
    def type_of_pick(context: Any) -> Any:
        def typer(condition: Any, this: Any, that: Any) -> Any:
            kind = context.unify_types(numba.types.unliteral(this), numba.types.unliteral(that))
            return kind(numba.boolean, kind, kind)

        return typer

    @lower_builtin(pick, numba.types.Any, numba.types.Any, numba.types.Any)
    def select(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        chosen = builder.select(*arguments)
        chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
        return chosen

    type_callable(stay_out_of_line)(lambda context: lambda: numba.none)

    @lower_builtin(stay_out_of_line)
    def mark(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.function.attributes.add("noinline")
        return context.get_dummy_value()

    type_callable(take_ticket)(lambda context: lambda counter: numba.int64)

    @lower_builtin(take_ticket, numba.types.Array)
    def fetch_and_add(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        counter = context.make_array(signature.args[0])(context, builder, arguments[0])
        one = context.get_constant(numba.int64, 1)
        return builder.atomic_rmw("add", counter.data, one, "monotonic")
