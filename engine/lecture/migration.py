"""Scenes of format version 1, whose words were plain text, as Markdown that looks the same."""

from dataclasses import replace

from annealab.engine.files.tables.escaping import one_line
from annealab.engine.lecture.markup import escaped
from annealab.engine.lecture.scene import Scene, StopPoint

ARROW = " → "


def from_version_1(scene: Scene) -> Scene:
    """Each line was a paragraph, and figures had no colour.

    Beside a map, the part of a line before an arrow stood above the rest, as a heading does now.
    """

    def caption_at(stop: StopPoint) -> str:
        beside = (scene.tag, scene.layout) == ("watch", "words") and stop.kind != "uphill"
        lines = filter(None, (one_line(line).strip() for line in stop.caption.split("\n")))
        return "\n\n".join(paragraph(line, beside) for line in lines)

    # A caption that stayed on took the figures of each later stop.
    stops, caption = [], scene.caption
    for stop in scene.stops:
        caption = stop.caption or caption * ("{" in caption)
        stops.append(replace(stop, caption=caption))
    return replace(
        scene,
        title=escaped(one_line(scene.title)),
        caption=caption_at(scene.opening),
        stops=tuple(replace(stop, caption=caption_at(stop)) for stop in stops),
        hidden=("colours",),
    )


def paragraph(line: str, beside: bool) -> str:
    before, arrow, after = line.partition(ARROW)
    if not (arrow and beside):
        return escaped(line)
    return f"### {escaped(before)}\n{escaped(arrow.lstrip() + after)}"
