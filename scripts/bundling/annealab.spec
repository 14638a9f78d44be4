"""What PyInstaller is to make. build.py runs it, once it has laid out the package."""

import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
from contents import is_needed, own_modules, unused_modules
from layout import HERE, ICON, PACKAGE, VERSION
from licences import gather_licences

FONTS = ("ziamath.fonts", "ziafont.fonts")

found = Analysis(
    [HERE / "entry.py"],
    pathex=[str(PACKAGE.parent)],
    # These are imported by name, or from C.
    hiddenimports=[*own_modules(), *collect_submodules("wakepy"), "numba._devicearray", *FONTS],
    excludes=unused_modules(),
    datas=[(PACKAGE / name, f"annealab/{name}") for name in ("assets", "compiled")]
    + [file for package in (*FONTS, "latex2mathml") for file in collect_data_files(package)]
    + [(HERE / "annealab.xml", ".")] * (sys.platform == "linux"),
    module_collection_mode={"pptx": "py"},  # it finds its templates by way of its own folders
    hooksconfig={"matplotlib": {"backends": ["Agg", "PDF", "SVG"]}},
)
files = [each for each in found.binaries + found.datas if is_needed(*each)]
gather_licences([source for _, source, _ in files])
modules = PYZ(found.pure)


def program(name, console):
    """On Windows there are two, which share the one archive beside them."""
    return EXE(
        modules,
        found.scripts,
        [("X utf8", None, "OPTION")],  # or a bare locale would garble the names of files
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(ICON),
        exclude_binaries=True,
        append_pkg=sys.platform != "win32",
        upx=False,
    )


programs = [program("annealab", console=False)]
if sys.platform == "win32":
    programs.append(program("terminal", console=True))
folder = COLLECT(*programs, files, name="Annealab", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Annealab.app", icon=str(ICON), version=VERSION)
