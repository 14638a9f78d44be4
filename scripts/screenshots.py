"""Makes the manual's screenshots in docs/, by working the real window on two virtual displays.

    python scripts/screenshots.py path/to/eil51.tsp [PICTURE ...]

Every picture has a new window, empty settings and seed 1.
"""

import argparse
import json
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from annealab.engine.commands.arguments import parse
from annealab.engine.compare.sweeps import sweep_of
from annealab.engine.playback.frame import Frame
from annealab.engine.playback.pace import Pace
from annealab.gui.app.launch import make_window
from annealab.gui.app.views import COMPARE, THEORY, WATCH
from annealab.gui.app.window import MainWindow
from annealab.gui.common.application import make_application
from annealab.gui.compare.compare_view import CompareView
from annealab.gui.compare.design import Design
from annealab.gui.watch.fields import Field

ROOT = Path(__file__).resolve().parents[1]
WIDTH, HEIGHT = 1280, 720
PATIENCE = 300  # seconds; the first run may have to compile
FULL_ANNEAL = 16  # the course's scene that shows a whole run, counting from 0
Picture = Callable[[str], None]  # it takes the name to save under


def pause(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the window did not get there")
        pause(0.05)


def save(widget: QWidget, name: str) -> None:
    """Saves it with 256 colours, to keep the file small."""
    pause(2)  # for animations to end, and formulas to be typeset
    path = ROOT / "docs" / f"{name}.png"
    widget.grab().save(str(path))
    with Image.open(path) as grabbed:
        picture = grabbed.convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1000} KB")


@contextmanager
def opened(*words: str) -> Iterator[MainWindow]:
    """Opens the window as `annealab WORDS` would, and pauses its run."""
    with tempfile.TemporaryDirectory() as settings:
        os.environ["ANNEALAB_SETTINGS"] = settings
        options = ["--size", f"{WIDTH}x{HEIGHT}", "--language", "en"]
        window = make_window(parse([*words, *options]))
        try:
            wait_until(lambda: window.session.frame)
            window.session.pause()
            settled(window)
            window.notice.dismiss()
            yield window
        finally:
            window.leaving = True  # so that it does not ask about unsaved work
            window.close()


def settled(window: MainWindow) -> Frame:
    """Waits until the window shows the outcome of all that it was asked to do."""
    session = window.session
    for _ in range(2):  # a seek shows its outcome only in the following frame
        session.refresh()
        wait_until(lambda: session.up_to_date and session.frame and not session.frame.seeking)
    assert session.frame
    return session.frame


def go_to(window: MainWindow, proposal: int) -> None:
    window.session.seek(proposal)
    settled(window)


def finish(window: MainWindow) -> None:
    window.commands.to_the_end.trigger()
    wait_until(lambda: settled(window).result)


def compare_view(window: MainWindow) -> CompareView:
    window.views.choose(COMPARE)
    assert window.views.compare
    return window.views.compare


def run_seeds(compare: CompareView) -> None:
    compare.pages.turn_to(compare.batch)
    compare.batch.go.click()
    wait_until(lambda: compare.batch.study and compare.batch.runner.task is None)


def wait_for_scenes(window: MainWindow, scenes: slice) -> None:
    session = window.session
    wait_until(
        lambda: all(session.rehearser.of(s).is_over for s in session.programme.scenes[scenes])
    )


# The pictures


def running(name: str) -> None:
    with opened("europe") as window:
        go_to(window, 10_000_000)
        save(window, name)


def one_decision(name: str) -> None:
    with opened("twenty", "--preset", "textbook") as window:
        go_to(window, 1_300_000)
        for action in (window.commands.next_uphill, *[window.commands.step] * 4):
            action.trigger()
            settled(window)
        save(window, name)


def summary(name: str) -> None:
    with opened("twenty", "--preset", "textbook") as window:
        finish(window)
        save(window, name)


def import_dialog(name: str) -> None:
    with opened(str(ROOT / "assets/examples/china.csv")) as window:
        window.commands.reread.trigger()
        dialog = next(each for each in window.findChildren(QDialog) if each.isVisible())
        pause(3)  # for the file to be read
        save(dialog, name)
        dialog.reject()


def genetic_settings(name: str) -> None:
    with opened("twenty", "--preset", "genetic", "--proposals", "10000") as window:
        window.commands.settings.setChecked(True)
        go_to(window, 6_000)
        save(window, name)


def itinerary(name: str) -> None:
    with opened("china") as window:
        finish(window)
        window.commands.itinerary.setChecked(True)
        window.watch.itinerary.table.selectRow(11)
        save(window, name)


def race(name: str) -> None:
    with opened("uniform-100", "--preset", "textbook") as window:
        window.session.choose_pace(Pace("flat-out"))
        page = compare_view(window).race
        wait_until(lambda: page.frame and page.frame.over)
        save(window, name)


def many_seeds(name: str) -> None:
    with opened("china34", "--preset", "textbook") as window:
        compare = compare_view(window)
        compare.lineup.line_up("Four moves")
        compare.lineup.budget.setText("20,000")
        run_seeds(compare)
        save(window, name)


def markov_chain(name: str) -> None:
    with opened("china") as window:
        window.views.choose(THEORY)
        assert window.views.theory
        next(b for b in window.views.theory.pages.buttons if "Markov" in b.text()).click()
        pause(2)  # for some steps of the chain
        save(window, name)


def on_stage(part: str, name: str) -> None:
    """Presents the course, and saves one part of the displays."""
    with opened("course") as window:
        presenter = window.presenter
        if part == "overview":
            wait_for_scenes(window, slice(0, FULL_ANNEAL))
        else:
            window.session.programme.select(FULL_ANNEAL)
            wait_for_scenes(window, slice(FULL_ANNEAL, FULL_ANNEAL + 2))
        window.commands.present.trigger()
        if part == "overview":
            pause(1)  # for the windows to fill their displays
            presenter.show_overview()
            pause(4)  # for the thumbnails to be drawn
        else:
            presenter.go(forward=True)
            pause(1)
            presenter.go(forward=True)  # straight to the stop
        save(getattr(presenter.displays, part), name)


def editor(name: str) -> None:
    with opened("china", "--preset", "textbook") as window:
        window.commands.course.trigger()
        window.session.programme.select(1)
        window.views.choose(WATCH)
        go_to(window, 1_500_000)
        window.commands.add_scene.trigger()
        window.write_on_scene()
        QTest.keyClicks(window.editor.form.title, "Our own cities")
        QTest.keyClicks(window.editor.form.caption, "We start from a tour of {length}.")
        wait_for_scenes(window, slice(0, 5))
        save(window, name)


def own_formula(eil51: str, name: str) -> None:
    with opened(eil51, "--preset", "textbook", "--set", "formula=t0/(1+step)") as window:
        window.commands.settings.setChecked(True)
        finish(window)
        form = window.watch.settings.form
        cooling = next(each for each in form.findChildren(Field) if each.setting.key == "cooling")
        wait_until(lambda: cooling.numbers.current)  # the fields grow as formulas are typeset
        pause(1)
        form.verticalScrollBar().setValue(cooling.y())
        save(window, name)


def grid(eil51: str, name: str) -> None:
    with opened(eil51, "--preset", "textbook") as window:
        compare = compare_view(window)
        sweeps = sweep_of("t0=1,10,100"), sweep_of("chain_length=100,1000,10000")
        compare.batch.set_design(Design(sweeps))
        run_seeds(compare)
        save(window, name)


def pictures(eil51: str) -> dict[str, Picture]:
    return {
        "window": running,
        "step": one_decision,
        "result": summary,
        "reading": import_dialog,
        "slide": partial(on_stage, "stage"),
        "speaker": partial(on_stage, "speaker"),
        "editor": editor,
        "formula": partial(own_formula, eil51),
        "assignment": partial(grid, eil51),
        "settings": genetic_settings,
        "race": race,
        "seeds": many_seeds,
        "theory": markov_chain,
        "overview": partial(on_stage, "overview"),
        "itinerary": itinerary,
    }


def start_with_two_displays() -> QApplication:
    """Uses Qt's off-screen platform, so that the pictures do not depend on the real displays."""
    screens = [
        {"name": str(n), "x": n * WIDTH, "y": 0, "width": WIDTH, "height": HEIGHT} for n in range(2)
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "screens.json"
        path.write_text(json.dumps({"screens": screens}))
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={path}"
        application = make_application()
    application.setQuitOnLastWindowClosed(False)
    return application


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the manual's screenshots in docs/.")
    parser.add_argument("eil51", help="TSPLIB's eil51.tsp, which the assignment uses")
    parser.add_argument("names", nargs="*", metavar="PICTURE", help="default: all of them")
    arguments = parser.parse_args()
    offered = pictures(arguments.eil51)
    if not Path(arguments.eil51).is_file():
        parser.error(f"there is no file {arguments.eil51}")
    if not offered.keys() >= set(arguments.names):
        parser.error(f"the pictures are {', '.join(offered)}")
    start_with_two_displays()
    for name in arguments.names or offered:
        offered[name](name)


if __name__ == "__main__":
    main()
