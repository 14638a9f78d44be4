"""What goes into a bundle, and what stays out."""

import re
import sys
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from layout import PACKAGE, PROJECT
from packaging.requirements import Requirement

UNUSED_MODULES = (
    *("_hashlib", "_ssl", "ssl", "_uuid", "curses", "readline", "sqlite3", "tkinter"),
    *("PIL._avif", "PIL._imagingtk", "PIL.ImageQt", "PIL.ImageTk", "PIL._imagingcms"),
    *(f"PySide6.Qt{name}" for name in ("DBus", "Network", "PrintSupport", "Test", "UiTools")),
    *("numba.cuda", "numba.pycc", "numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool"),
    *("pyqtgraph.examples", "pyqtgraph.opengl", "lxml.objectify", "pydoc_data"),
    *(f"scipy.{name}" for name in ("integrate", "interpolate", "ndimage", "signal", "stats")),
)
UNUSED_FILES = re.compile(
    r"""Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard|Egl|Test)|opengl32sw
    |plugins/(egl|generic|networkinformation|tls|xcbgl|wayland-graphics)
    |plugins/imageformats/(?!(lib)?q(svg|jpeg|gif|webp)\.)
    |plugins/platforms/(?!(lib)?q(xcb|wayland|windows|cocoa|offscreen)\.)
    |qgtk3|virtualkeyboard|translations/(?!qtbase_zh_CN|zh_CN.qm)|sample_data|\.pyi$
    |(^|/)(icu\w*|ucrtbase|api-ms-win-[\w-]*)\.dll$  # Windows 10 has its own
    """,
    re.VERBOSE,
)
# Every Linux desktop has the others, in the versions that suit its drivers and its fonts.
FROM_LINUX = re.compile(
    r"lib(python|ffi|bz2|lzma|z\.|expat|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)


def needed_packages() -> dict[str, Distribution]:
    """What Annealab depends on, directly or not."""
    found: dict[str, Distribution] = {}
    waiting = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["video"]
    while waiting:
        needed = Requirement(waiting.pop())
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            package = distribution(needed.name)
            if package.name not in found:
                found[package.name] = package
                waiting += package.requires or []
    return found


def own_modules() -> list[str]:
    """Many are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def unused_modules() -> list[str]:
    """Libraries also import what merely happens to be installed, such as pandas."""
    needed = {*needed_packages(), "annealab"}
    installed = packages_distributions().items()
    others = (name for name, packages in installed if not needed.intersection(packages))
    return [*UNUSED_MODULES, *filter(str.isidentifier, others)]


def is_from_linux(source: str) -> bool:
    return (
        sys.platform == "linux"
        and source.startswith(("/lib", "/usr/lib"))
        and "/python3" not in source
    )


def is_needed(name: str, source: str, kind: str) -> bool:
    if kind == "SYMLINK" and sys.platform == "linux":  # many sticks cannot hold one
        return False
    if is_from_linux(source):
        return bool(FROM_LINUX.match(name))
    return not UNUSED_FILES.search(Path(name).as_posix())
