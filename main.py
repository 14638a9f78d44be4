"""Annealab: arguments in, a window or a command out."""

import importlib
import os
import sys
from collections.abc import Sequence

BAD_INPUT, INTERRUPTED = 2, 130
MODULES = {  # only the one that is needed is imported
    None: "gui.app.launch",
    "render": "gui.export.render_command",
    "solve": "engine.commands.solve",
    "compare": "engine.commands.compare",
    "bound": "engine.commands.bound",
    "info": "engine.commands.info",
    "settings": "engine.commands.list_settings",
}


def main(words: Sequence[str] | None = None) -> int:
    # numpy's idle threads spin, and would take a core from the annealing or the drawing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a console may lack Greek or Chinese; a file must not
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")

    from annealab.engine.commands.arguments import parse
    from annealab.engine.support.tasks import Cancelled
    from annealab.engine.support.terminal import ignoring_broken_pipes
    from annealab.engine.support.text import InputError

    arguments = parse(sys.argv[1:] if words is None else words)
    with ignoring_broken_pipes():
        try:
            return importlib.import_module(f"annealab.{MODULES[arguments.command]}").run(arguments)
        except InputError as error:
            option = getattr(error, "option", "")
            print(f"annealab: {error}" + (f"; use {option}" if option else ""), file=sys.stderr)
            return BAD_INPUT
        except (KeyboardInterrupt, Cancelled):
            return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
