"""Whether a window can open here. Qt would abort, and blame the wrong library.

This imports nothing but the standard library, so that the set-up script can ask it too.
"""

import ctypes
import os
import sys
from pathlib import Path

# Each library, and the Debian or Ubuntu package that holds it.
FOR_QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
}
FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def missing(libraries: dict[str, str]) -> list[str]:
    packages = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            packages.append(package)
    return packages


def x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    if failed:
        xcb.xcb_disconnect(connection)
    return not failed  # a good one stays open: a bare X server resets when its last client leaves


def wayland_answers() -> bool:
    socket = os.environ.get("WAYLAND_DISPLAY")
    return bool(socket and Path(os.environ.get("XDG_RUNTIME_DIR", ""), socket).exists())


def advice_on(libraries: dict[str, str]) -> str | None:
    if sys.platform != "linux" or not (lacking := missing(libraries)):
        return None
    install = f"sudo apt-get install {' '.join(lacking)}"
    return f"Qt needs system libraries that are missing; on Debian or Ubuntu, run: {install}"


def missing_for_rendering() -> str | None:
    return advice_on(FOR_QT)


def obstacle() -> str | None:
    if sys.platform != "linux":
        return None
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not (platform.startswith("xcb") or not (platform or wayland_answers())):
        return advice_on(FOR_QT)
    no_display = "there is no display to open a window on; `annealab solve FILE` works without one"
    if not os.environ.get("DISPLAY"):
        return no_display
    return advice_on(FOR_QT | FOR_X11) or (None if x11_answers() else no_display)


if __name__ == "__main__":
    print(*missing(FOR_QT | FOR_X11))
