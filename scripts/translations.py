"""Brings assets/translations/zh_CN.ts up to date with the code, and compiles it.

Translate the new entries in Qt Linguist or an editor, and then run this again. Qt's lupdate would
miss the engine's messages and everything that is declared in a table.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree as xml

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "assets/translations/zh_CN.ts"
FIRST_ARGUMENT = (
    "tr",
    "phrase",
    "Text",
    "InputError",
    "Ambiguous",
    "IsTour",
    "IsPicture",
    "NoTour",
)
TEXT_PLACES = dict.fromkeys(FIRST_ARGUMENT, 0) | {"at_line": 1, "error": 1}


def literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.IfExp):
        yield from (*literals(node.body), *literals(node.orelse))
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value


def written_in(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_text("utf-8"))):
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "template":
            yield from literals(node.value)
        elif isinstance(node, ast.Call):
            place = TEXT_PLACES.get(ast.unparse(node.func).rpartition(".")[2], len(node.args))
            for argument in node.args[place : place + 1]:
                yield from literals(argument)


def declared() -> Iterator[str]:
    from annealab.engine.algorithms.protocol import ALGORITHMS
    from annealab.engine.compare.contenders import READY_MADE, STOCK
    from annealab.engine.files import saving
    from annealab.engine.lecture.scene import SCENE_KINDS
    from annealab.engine.opening import examples
    from annealab.engine.opening.lectures import course
    from annealab.engine.recipes import presets, recipe
    from annealab.engine.recipes.rules.stopping import STOPS

    settings = recipe.SETTINGS.values()
    options = [option for each in settings for option in getattr(each, "options", {}).values()]
    scenes = course().scenes
    for entry in (
        *(*settings, *options, *presets.PRESETS.values(), *STOPS),
        *(*examples.SHIPPED.values(), *examples.GENERATED.values()),
        *(*saving.ROUTE_FORMATS.values(), *saving.CITY_FORMATS.values()),
        *(
            part
            for scene in scenes
            for part in (scene, *scene.stops, *getattr(scene, "contenders", ()))
        ),
        *SCENE_KINDS.values(),
    ):
        for words in ("label", "title", "help", "blank", "reason", "caption", "notes", "method"):
            yield getattr(entry, words, "")
    for algorithm in ALGORITHMS.values():
        yield from (words for series in algorithm.plots if series for words in series[1:])
    yield from (*recipe.GROUPS, *READY_MADE, *STOCK)


def phrases() -> list[str]:
    sources = sorted(path for folder in ("gui", "engine") for path in (ROOT / folder).rglob("*.py"))
    sources = [path for path in sources if path.parent.name != "library"]  # it speaks English
    found = (*(words for source in sources for words in written_in(source)), *declared())
    return list(filter(None, dict.fromkeys(found)))


def translations() -> dict[str, str]:
    messages = xml.parse(CATALOGUE).iter("message") if CATALOGUE.exists() else ()
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def update() -> None:
    known, catalogue = translations(), xml.Element("TS", version="2.1", language="zh_CN")
    context = xml.SubElement(catalogue, "context")
    xml.SubElement(context, "name").text = "annealab"
    for phrase in phrases():
        message = xml.SubElement(context, "message")
        xml.SubElement(message, "source").text = phrase
        state = {} if known.get(phrase) else {"type": "unfinished"}
        xml.SubElement(message, "translation", state).text = known.get(phrase, "")
    xml.indent(catalogue)
    xml.ElementTree(catalogue).write(CATALOGUE, "utf-8", xml_declaration=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), CATALOGUE], check=True)


if __name__ == "__main__":
    update()
