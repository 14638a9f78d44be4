"""Keeps the run in Watch and any unsaved lecture on disk, so that a crash loses neither."""

import secrets
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from annealab.engine.lecture.lecture_files import holds_edits, save_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.playback.frame import Frame
from annealab.engine.support.folders import settings_folder
from annealab.engine.support.tasks import ProcessTask
from annealab.engine.support.text import InputError
from annealab.gui.background.jobs import Job
from annealab.gui.model.session import Session

DELAY = 3_000  # milliseconds from a change to its being kept
KINDS = (".lecture", ".scene")


def lock_for(stem: Path) -> QLockFile:
    """Qt takes a lock over when the process that held it is gone, and never by its age."""
    lock = QLockFile(str(stem.with_suffix(".lock")))
    lock.setStaleLockTime(0)
    return lock


def take_over(lock: QLockFile) -> bool:
    """Windows may not see that a lock is stale, but refuses to remove one that is in use."""
    if sys.platform == "win32":
        lock.removeStaleLockFile()
    return lock.tryLock(0)


def urgency(orphan: Path) -> tuple[str, bool, float]:
    return orphan.suffix, not holds_edits(orphan), -orphan.stat().st_mtime


class Recovery(QObject):
    """The files of a crashed copy are its orphans. They stay until restored or discarded."""

    failed = Signal(object)  # an InputError, once until keeping works again

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.folder = settings_folder() / "recovery"
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        self.stem = self.folder / secrets.token_hex(6)
        self.locks = [lock_for(self.stem)]
        self.locks[0].tryLock(0)
        self.orphans = self.find_orphans()
        self.jobs = {kind: Job(self) for kind in KINDS}
        self.timers = {kind: QTimer(self, singleShot=True, interval=DELAY) for kind in KINDS}
        self.timers[".scene"].timeout.connect(self.keep_scene)
        self.timers[".lecture"].timeout.connect(self.keep_lecture)
        self.failing: set[str] = set()
        self.standing: object = None
        session.worker.frame.connect(self.follow)
        session.changed.connect(partial(self.soon, ".scene"))
        session.programme.changed.connect(partial(self.soon, ".lecture"))

    def find_orphans(self) -> list[Path]:
        """Find the files of one crashed copy, preferring a lecture, then edits, then the latest."""
        with suppress(OSError):
            found = [path for kind in KINDS for path in self.folder.glob(f"*{kind}")]
            for path in sorted(found, key=urgency):
                if take_over(lock := lock_for(path)):
                    self.locks.append(lock)
                    return [each for each in found if each.stem == path.stem]
        return []

    def claim(self, orphan: Path) -> None:
        """It has been restored, and is from now on this copy's own file."""
        self.orphans.remove(orphan)
        self.jobs[orphan.suffix].cancel()
        with suppress(OSError):
            orphan.replace(self.stem.with_suffix(orphan.suffix))

    def discard_orphans(self) -> None:
        remove(*self.orphans)
        self.orphans = []

    def soon(self, kind: str) -> None:
        """The timer is never put back, or steady editing would keep it from firing."""
        if not self.timers[kind].isActive():
            self.timers[kind].start()

    def follow(self, frame: Frame) -> None:
        """Steady playing changes nothing that a replay would not bring back."""
        position = None if frame.playing else frame.snapshot.proposals
        standing = (self.session.setup, id(frame.interventions), position)
        if standing != self.standing:
            self.standing = standing
            self.soon(".scene")

    def keep_scene(self) -> None:
        """The run in Watch, from which the other views take their cities and seed."""
        session = self.session
        if session.worker.wanted is not session.setup and not session.up_to_date:
            self.soon(".scene")  # the file may hold a restored run that has yet to arrive
        elif (scene := session.scene()) and session.setup:
            unsaved = session.setup.document.unsaved
            lecture = Lecture((scene,), single=True, unsaved=unsaved)
            self.keep(".scene", lecture, precious=unsaved or bool(scene.interventions))

    def keep_lecture(self) -> None:
        if self.session.programme.unsaved:
            self.keep(".lecture", Lecture(self.session.programme.scenes), precious=True)
        else:
            self.jobs[".lecture"].cancel()
            remove(self.stem.with_suffix(".lecture"))

    def keep(self, kind: str, lecture: Lecture, precious: bool) -> None:
        def fail(error: InputError) -> None:
            if precious and kind not in self.failing:
                self.failing.add(kind)
                self.failed.emit(error)

        if self.jobs[kind].task:
            self.soon(kind)
            return
        child = ProcessTask(
            save_lecture,
            self.stem.with_suffix(kind),
            lecture,
        )
        self.jobs[kind].start(child, lambda _: self.failing.discard(kind), fail)

    def close(self) -> None:
        for kind in KINDS:
            self.timers[kind].stop()
            self.jobs[kind].close()
        remove(*map(self.stem.with_suffix, KINDS))
        for lock in self.locks:
            lock.unlock()


def remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
