"""The keys of a presentation."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from annealab.engine.lecture.live import Live
from annealab.engine.playback.player import A_LITTLE, A_NUDGE
from annealab.engine.runs.interventions import Hold, Reheat
from annealab.gui.common.words import tr
from annealab.gui.map.navigation import ZOOM_A_PRESS

Key = Qt.Key
FORWARD = (
    Key.Key_PageDown,
    Key.Key_Right,
    Key.Key_Down,
    Key.Key_Space,
    Key.Key_Return,
    Key.Key_Enter,
)
BACK = (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_Backspace)
ENTER, BLANK = (Key.Key_Return, Key.Key_Enter), (Key.Key_B, Key.Key_Period)
ZOOMS: dict[int, float | None] = {
    Key.Key_Plus: ZOOM_A_PRESS,
    Key.Key_Equal: ZOOM_A_PRESS,
    Key.Key_Minus: 1 / ZOOM_A_PRESS,
    Key.Key_0: None,
}
STEERING: dict[int, Callable[[Live], object]] = {
    Key.Key_R: lambda live: live.player.intervene(Reheat()),
    Key.Key_H: lambda live: live.player.hold_or_release(),
    Key.Key_Q: lambda live: live.player.intervene(Hold(0.0)),
    Key.Key_Up: lambda live: live.player.scale_temperature(A_NUDGE),
    Key.Key_Down: lambda live: live.player.scale_temperature(1 / A_NUDGE),
    Key.Key_Space: lambda live: live.player.toggle(),
    Key.Key_Right: lambda live: live.step(1),
    Key.Key_Left: lambda live: live.step(-1),
    Key.Key_U: Live.skip_to_uphill,
    Key.Key_Home: lambda live: live.player.seek(0),
}
WINDING: dict[int, Callable[[Live], object]] = {  # with Shift
    Key.Key_Left: lambda live: live.player.wind(-A_LITTLE),
    Key.Key_Right: lambda live: live.player.wind(A_LITTLE),
}


def key_list(live: bool) -> str:
    if live:
        return tr(
            "R reheat · H hold · Q quench · ↑↓ temperature · Space play · ←→ step · U uphill · "
            "Shift+←→ wind · + − 0 zoom · drag a city · L back to the lecture"
        )
    return tr(
        "→ forward · ← back · L take the run over · P pause · B blank · S spotlight · O overview · "
        "a number and Enter: go there · T restart the clock · Esc window · Shift+Q end"
    )
