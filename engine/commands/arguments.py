"""The command line."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from annealab.engine import __version__
from annealab.engine.compare.batch import MOST_RUNS
from annealab.engine.files.tables.choices import CONTENTS, DECIMALS, DIRECTIONS, MEANINGS, Choices
from annealab.engine.lecture.scene import LONGEST_VIDEO, MOST_SCENES
from annealab.engine.opening.method import Method
from annealab.engine.recipes.preset_files import preset_path
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.specs import (
    LARGEST_SEED,
    changes_in,
    split,
)
from annealab.engine.support.threads import MOST_THREADS

COMMANDS = {
    "info": "say how a file was read",
    "solve": "anneal without a window",
    "compare": "run several recipes over many seeds, and write a report",
    "render": "make a picture, a video or a handout of a run, a race, a scene or a lecture",
    "bound": "prove the optimum of a small set, or find a bound",
    "settings": "list what --set can change",
}
FILE_HELP = "a city file, a scene, or an example such as china34, uniform-1000 or course"


def parse(words: Sequence[str]) -> argparse.Namespace:
    command = words[0] if words and words[0] in COMMANDS else None
    if command is None:
        listing = "\n".join(f"  annealab {name:<10}{purpose}" for name, purpose in COMMANDS.items())
        parser = argparse.ArgumentParser(
            "annealab",
            description="Watch simulated annealing solve the travelling salesman problem.",
            epilog=f"commands (each has its own --help):\n{listing}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("file", nargs="?", metavar="FILE", help=FILE_HELP)
        parser.add_argument("--size", type=size, metavar="WxH", help="of the window")
        add_presenting(parser)
        parser.add_argument("--version", action="version", version=f"Annealab {__version__}")
    else:
        parser = argparse.ArgumentParser(f"annealab {command}", description=COMMANDS[command])
    if command not in (None, "compare", "render"):
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
    if command == "compare":
        parser.add_argument("files", nargs="+", metavar="FILE", help=FILE_HELP)
    elif command not in (None, "settings"):
        parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    if command == "info":
        parser.add_argument("--tour", type=Path, metavar="FILE", help="a tour to measure")
    if command == "solve":
        add_saving(parser)
    if command in ("solve", "compare"):
        jobs = "threads; the result does not depend on it (default: one for each core)"
        parser.add_argument("--jobs", type=up_to(MOST_THREADS), metavar="N", help=jobs)
    if command == "render":
        add_rendering(parser)
    if command in (None, "render"):
        add_looks(parser)
    if command == "compare":
        add_comparing(parser)
    elif command != "info":
        add_method(parser)
    if command != "settings":
        add_reading(parser)
    parser.set_defaults(command=command)
    return parser.parse_intermixed_args(words[1:] if command else words)


def add_presenting(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("presenting").add_argument
    add("--present", action="store_true", help="full screen; without FILE, the guided tour")
    add("--loop", action="store_true", help="present unattended, again and again")
    add("--display", type=up_to(64), metavar="N", help="the screen to present on, counting from 1")


def add_rendering(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("rendering").add_argument
    add(
        "--out",
        type=Path,
        required=True,
        metavar="FILE",
        help=".png, .svg, .pdf, .gif, .mp4, .pptx or .html",
    )
    add("--notes", action="store_true", help="show the speaker's notes in a PDF or a web page")
    add("--size", type=size, metavar="WxH", help="default: 1920x1080, and 800x450 for a GIF")
    add("--duration", type=duration, metavar="S", help="of a video, in seconds")
    add("--map", action="store_true", help="the map alone, without plots")
    add("--against", action="append", default=[], metavar="NAME", help="race against this preset")
    add("--scene", type=up_to(MOST_SCENES), metavar="N", help="only this scene of a lecture")


def add_looks(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("looks").add_argument
    add("--theme", choices=("dark", "light"))
    add("--language", choices=("en", "zh"), help="English or Simplified Chinese")


def add_saving(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("saving").add_argument
    out = "the route as .csv, .tour, .geojson or .gpx, or with its cities as .tsp; may be repeated"
    add("--out", type=Path, action="append", default=[], metavar="FILE", help=out)
    add("--cities", type=Path, metavar="FILE", help="the cities, as .csv or .tsp")
    add("--trace", type=Path, metavar="FILE", help="temperature, length and acceptance, as .csv")


def add_method(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("method").add_argument
    add("--preset", metavar="NAME", help=f"{', '.join(PRESETS)}, or a saved preset (default: auto)")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="see: annealab settings")
    add("--seed", type=seed, metavar="N", help="of the random numbers (default: 1)")
    add("--proposals", metavar="N", help="the budget; a fitted schedule stretches over it")
    add("--seconds", metavar="S", help="stop after this much running time")
    add("--target", metavar="L", help="stop at this length")
    add("--start-tour", type=Path, metavar="FILE", help="begin from this tour")


def add_comparing(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("batch").add_argument
    recipe = "one for each recipe; it may carry changes, as in textbook:move=swap"
    add("--preset", action="append", default=[], metavar="NAME", help=recipe)
    add("--label", action="append", default=[], metavar="TEXT", help="for each, in the report")
    sweep = "try each of these values; several sweeps make a grid"
    add("--sweep", action="append", default=[], metavar="KEY=A,B,C", help=sweep)
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="in every recipe")
    add("--runs", type=up_to(MOST_RUNS), default=30, metavar="N", help="seeds (default: 30)")
    add("--seed", type=seed, default=1, metavar="N", help="the first of them (default: 1)")
    add("--proposals", metavar="N", help="the budget of every run")
    add("--target", metavar="L", help="stop each run at this length")
    add("--bound", action="store_true", help="work out an optimum or a bound for the gap")
    add("--out", type=Path, required=True, metavar="DIR", help="the report's folder")


def up_to(most: int) -> Callable[[str], int]:
    def count(written: str) -> int:
        if not 1 <= int(written) <= most:
            raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {most}")
        return int(written)

    return count


def add_reading(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reading, where the file does not say").add_argument
    add(
        "--coordinates",
        choices=MEANINGS,
        metavar="|".join(MEANINGS),
        help="their order and meaning",
    )
    add("--columns", type=columns, metavar="A,B[,C]", help="of the coordinates, counting from 1")
    add("--table", choices=CONTENTS, help="what the table holds")
    add("--header", choices=("yes", "no"), help="whether a first row of numbers is only headings")
    add("--measure", metavar="NAME", help="which of several distances to use, such as minutes")
    add("--missing", metavar="N|none", help="the number that stands for a missing road")
    add("--roads", choices=DIRECTIONS, help="whether a listed road also leads back")
    add("--detours", action="store_true", help="let a leg go by way of other cities")
    add("--river", type=numbers, metavar="X,Y,X,Y", help="a line through these points of the map")
    add("--toll", type=float, metavar="N", help="for each crossing of it; below 0, a reward")
    add("--decimal", choices=("point", "comma"), help="the decimal mark")
    add("--sheet", metavar="NAME", help="of a workbook")
    add("--points", type=int, metavar="N", help="how many cities to make of a picture")
    add("--invert", action="store_true", help="put them where the picture is light")
    add("--encoding", metavar="NAME", help="of a text file, such as gbk or cp1252")


def size(written: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([1-9]\d{0,4})[xX×]([1-9]\d{0,4})", written)):
        raise argparse.ArgumentTypeError("expected two whole numbers, as in 1280x720")
    return int(match[1]), int(match[2])


def duration(written: str) -> float:
    if not 0.1 <= float(written) <= LONGEST_VIDEO:
        raise argparse.ArgumentTypeError(f"expected from 0.1 to {LONGEST_VIDEO} seconds")
    return float(written)


def columns(written: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[1-9]\d{0,4}(,[1-9]\d{0,4}){1,2}", written):
        raise argparse.ArgumentTypeError("expected two whole numbers, as in 2,3, or three")
    return tuple(int(number) - 1 for number in written.split(","))


def numbers(written: str) -> tuple[float, ...]:
    return tuple(map(float, written.replace(",", " ").split()))


def seed(written: str) -> int:
    if not re.fullmatch(r"\d{1,19}", written) or int(written) > LARGEST_SEED:
        raise argparse.ArgumentTypeError(f"expected a whole number from 0 to {LARGEST_SEED}")
    return int(written)


def choices_in(arguments: argparse.Namespace) -> Choices:
    return Choices(
        coordinates=arguments.coordinates,
        columns=arguments.columns and arguments.columns[:2],
        z_column=arguments.columns and [*arguments.columns, None][2],
        table=arguments.table,
        header=arguments.header and arguments.header == "yes",
        measure=arguments.measure,
        missing=arguments.missing,
        roads=arguments.roads,
        detours=arguments.detours,
        river=arguments.river,
        toll=arguments.toll,
        decimal=DECIMALS[arguments.decimal],
        sheet=arguments.sheet,
        encoding=arguments.encoding,
        points=arguments.points,
        invert=arguments.invert,
    )


def changes_asked(arguments: argparse.Namespace) -> dict[str, str]:
    limits = {key: getattr(arguments, key, None) for key in ("proposals", "seconds", "target")}
    return changes_in(arguments.set) | {
        key: value for key, value in limits.items() if value is not None
    }


def method_in(arguments: argparse.Namespace) -> Method:
    return Method(arguments.preset, changes_asked(arguments), arguments.seed, arguments.start_tour)


def inputs_in(arguments: argparse.Namespace) -> list[Path]:
    """The files that the command reads, and so must never write."""
    presets = arguments.preset if isinstance(arguments.preset, list) else [arguments.preset or ""]
    names = [split(spec)[0] for spec in (*presets, *getattr(arguments, "against", ()))]
    paths = [
        *map(Path, getattr(arguments, "files", None) or [arguments.file]),
        getattr(arguments, "start_tour", None),
    ]
    return [*filter(None, paths), *(preset_path(name) for name in names if name)]
