"""Compiles the functions that kernels call.

numba would optimise each of them and make machine code of it, and do so again in each caller. Here
they are only tidied until a kernel has gathered them all, which halves the time.
"""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

Function = Callable[..., Any]
Types = tuple[Any, ...]

# Kernels never allocate, so they can drop reference counting, which would otherwise
# run for every array of a named tuple on every call.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class Unlinked(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        """Undoing the packing of named tuples here saves the kernel more time than it takes."""
        module.data_layout = self._codegen._data_layout
        passes = llvm.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        passes.add_instruction_combine_pass()
        passes.run(module, self._codegen._pass_builder())

    def finalize(self) -> None:
        """What it calls is linked only into the kernel."""
        self._finalized = True


@cache
def compiled(function: Function, arguments: Types, inline: bool) -> Any:
    flags, target = compiler.Flags(), cpu_target.target_context
    own = {"nopython": True, "forceinline": inline, "no_cpython_wrapper": True}
    cpu_target.options.parse_as_flags(flags, OPTIONS | own)
    flags.no_compile = True
    library = Unlinked(target.codegen(), function.__qualname__)
    return compiler.compile_extra(
        cpu_target.typing_context, target, function, arguments, None, flags, {}, library=library
    )


def call(context: Any, builder: Any, callee: Any, values: Sequence[Any]) -> Any:
    context.add_linking_libs([callee.library, *dict.fromkeys(callee.library._linking_libraries)])
    return context.call_internal(builder, callee.fndesc, callee.signature, values)


def define(function: Function, result: Callable[[Types], Any], emit: Function) -> None:
    """Let kernels call it. `result` gives the type of its result, and `emit` writes the call."""

    class Typing(AbstractTemplate):
        key = function

        def generic(self, given: Types, named: object) -> Any:
            arguments = tuple(map(types.unliteral, given))
            return result(arguments)(*arguments)

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(emit)


def define_call(function: Function, version_for: Callable[[Types], Function], inline: bool) -> None:
    def callee(arguments: Types) -> Any:
        return compiled(version_for(arguments), arguments, inline)

    define(
        function,
        lambda arguments: callee(arguments).signature.return_type,
        lambda context, builder, signature, values: call(
            context, builder, callee(signature.args), values
        ),
    )


def define_switch(function: Function, cases: Sequence[Function]) -> None:
    """Its first argument says which of the cases is called with the others."""

    def callees(arguments: Types) -> list[Any]:
        return [compiled(case, arguments[1:], True) for case in cases]

    def result(arguments: Types) -> Any:
        results = (types.unliteral(each.signature.return_type) for each in callees(arguments))
        return reduce(cpu_target.typing_context.unify_pairs, results)

    def emit(context: Any, builder: Any, signature: Any, values: Sequence[Any]) -> Any:
        code, kind = values[0], signature.return_type
        outcome = cgutils.alloca_once(builder, context.get_value_type(kind))
        *blocks, end = (builder.append_basic_block() for _ in range(len(cases) + 1))
        switch = builder.switch(code, blocks[-1])
        for number, (block, callee) in enumerate(zip(blocks, callees(signature.args), strict=True)):
            switch.add_case(code.type(number), block)
            builder.position_at_end(block)
            value = call(context, builder, callee, values[1:])
            builder.store(context.cast(builder, value, callee.signature.return_type, kind), outcome)
            builder.branch(end)
        builder.position_at_end(end)
        return builder.load(outcome)

    define(function, result, emit)
