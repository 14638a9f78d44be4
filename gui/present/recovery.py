"""Keeps the scene and any unsaved lecture on disk, so that a crash loses neither."""

import secrets
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from engine.child import Child
from engine.lecture.scene import Lecture
from engine.places import settings_folder
from engine.playback.frame import Frame
from gui.jobs import Job
from gui.present.programme import Programme
from gui.present.scenery import Scenery

CALM = 3_000  # milliseconds after a change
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


class Recovery(QObject):
    def __init__(self, parent: QObject, scenery: Scenery, programme: Programme) -> None:
        super().__init__(parent)
        self.scenery, self.programme = scenery, programme
        self.folder = settings_folder() / "recovery"
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        self.stem = self.folder / secrets.token_hex(6)
        self.lock = lock_for(self.stem)
        self.lock.tryLock(0)
        self.orphans = self.adopt_orphans()
        self.jobs = {kind: Job(self) for kind in KINDS}
        self.timers = {kind: QTimer(self, singleShot=True, interval=CALM) for kind in KINDS}
        self.timers[".scene"].timeout.connect(self.keep_scene)
        self.timers[".lecture"].timeout.connect(self.keep_lecture)
        self.standing: object = None
        scenery.session.worker.frame.connect(self.follow)
        programme.changed.connect(self.timers[".lecture"].start)
        self.on_offer = bool(self.orphans)  # until they are restored or declined

    def adopt_orphans(self) -> list[Path]:
        """The files of a copy that did not close; a lecture first. They stay on disk for now."""
        with suppress(OSError):
            found = [path for kind in KINDS for path in self.folder.glob(f"*{kind}")]
            for path in sorted(found, key=lambda path: (path.suffix, -path.stat().st_mtime)):
                self.orphans_lock = lock_for(path)
                if take_over(self.orphans_lock):
                    return [each for each in found if each.stem == path.stem]
        return []

    def follow(self, frame: Frame) -> None:
        """Steady playing changes nothing that a replay would not bring back."""
        position = None if frame.playing else frame.snapshot.proposals
        standing = (self.scenery.session.worker.shown, len(frame.interventions), position)
        if standing != self.standing:
            self.standing = standing
            self.timers[".scene"].start()

    def keep_scene(self) -> None:
        """The run in Watch, from which the other views take their cities and seed."""
        if moment := self.scenery.watched():
            self.keep(".scene", Lecture((moment.scene,), single=True))

    def keep_lecture(self) -> None:
        if self.programme.unsaved:
            self.keep(".lecture", Lecture(self.programme.scenes))
        else:
            self.jobs[".lecture"].cancel()
            with suppress(OSError):
                self.stem.with_suffix(".lecture").unlink()

    def keep(self, kind: str, lecture: Lecture) -> None:
        if self.jobs[kind].task:
            self.timers[kind].start()
            return
        child = Child("engine.lecture.writing:save_lecture", self.stem.with_suffix(kind), lecture)
        self.jobs[kind].start(child, lambda _: None, lambda _: None)  # a failure must not nag

    def close(self) -> None:
        for kind in KINDS:
            self.timers[kind].stop()
            self.jobs[kind].close()
        if self.on_offer and self.orphans[0].suffix == ".lecture":  # it is offered again
            self.release_orphans()
        for path in (*self.orphans, *map(self.stem.with_suffix, KINDS)):
            with suppress(OSError):
                path.unlink()
        self.lock.unlock()
        self.release_orphans()

    def release_orphans(self) -> None:
        if self.orphans:
            self.orphans_lock.unlock()
        self.orphans, self.on_offer = [], False
