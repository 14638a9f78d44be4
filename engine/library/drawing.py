"""The library's matplotlib figures: a route, its trace, and the runs of a comparison."""

from typing import cast
from unicodedata import east_asian_width

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.patheffects import withStroke

from annealab.engine.cities.chart import Chart, edges_of
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.label_layout import HEIGHT, MOST_NAMED, label_boxes
from annealab.engine.cities.land import land_rings
from annealab.engine.cities.projection import fitting_projection
from annealab.engine.cities.route import Route
from annealab.engine.cities.units import with_unit
from annealab.engine.compare.figures import draw_boxes, draw_grid, draw_progress, unit_of
from annealab.engine.compare.study import Knowns, Study
from annealab.engine.compare.tables import settings_grid, title_of
from annealab.engine.support.arrays import Floats
from annealab.engine.support.print_figure import PrintFigure, print_figure
from annealab.engine.support.text import in_brief

ROUTE, CITY, LAND, COAST, HEAT, RATE = (
    "#1769aa",
    "#1b2430",
    "#eef0ea",
    "#cfd4cb",
    "#c2571a",
    "#2e7d5b",
)
WATER = "#a9d6e5"
MOST_ARROWS = 60
MOST_DOTTED = 5_000  # cities; with more, the dots would hide the route
POINTS_A_PIXEL = 7 / 12  # names are laid out in pixels, and set in 7 points
MARGIN = 0.07  # of the map's longer side


def route_figure(route: Route, ax: Axes | None) -> Figure:
    if ax is None:
        return new_route_figure(route)
    draw_route(ax, route)
    return cast(Figure, ax.figure)


def new_route_figure(route: Route) -> PrintFigure:
    with print_figure(
        (6.4, 5.2), route.cities.name + "".join(route.cities.names[:MOST_NAMED])
    ) as figure:
        draw_route(figure.add_subplot(), route)
    return figure


def draw_route(ax: Axes, route: Route) -> None:
    cities = route.cities
    chart = Chart(cities, fitting_projection(cities))
    low, high = chart.places.min(axis=0), chart.places.max(axis=0)
    margin = MARGIN * (high - low).max() or 1
    if rings := land_rings(chart.projection):
        outline = Path.make_compound_path(*(Path(ring) for ring in rings))
        ax.add_artist(PathPatch(outline, facecolor=LAND, edgecolor=COAST, linewidth=0.4))
    lines, _ = chart.lines(edges_of(route.tour, route.closed))
    apart = np.column_stack([lines, np.full((len(lines), 2), np.nan)]).reshape(-1, 2)
    if cities.river:
        banks = np.column_stack([water := chart.river_lines(), np.full((len(water), 2), np.nan)])
        ax.plot(*banks.reshape(-1, 2).T, color=WATER, linewidth=5, solid_capstyle="round")
    weight = float(np.clip(40 / len(cities) ** 0.5, 0.1, 1.6))
    ax.plot(*apart.T, color=ROUTE, linewidth=weight, solid_capstyle="round")
    if len(cities) <= MOST_DOTTED:
        ax.plot(*chart.places.T, "o", color=CITY, markersize=2.2 * weight, markeredgewidth=0)
    if cities.directed:
        legs = edges_of(route.tour, route.closed)
        middles, steps = chart.middles(legs[:: len(legs) // MOST_ARROWS + 1])
        style = {"arrowstyle": "-|>", "color": ROUTE, "shrinkA": 0, "shrinkB": 0, "linewidth": 0}
        for middle, step in zip(middles, steps, strict=True):
            ax.annotate("", middle + step / 50, middle, arrowprops=style | {"mutation_scale": 14})
    if not route.closed:
        ax.plot(*chart.places[route.tour[[0, -1]]].T, "o", color=HEAT, fillstyle="none", ms=8)
    length = with_unit(route.length, cities.length_unit)
    ax.set_title(f"{title_of(cities)}: {length}", parse_math=False)
    ax.set(xlim=(low[0] - margin, high[0] + margin), ylim=(low[1] - margin, high[1] + margin))
    ax.set_aspect("equal")
    if cities.on_the_globe or cities.laid_out:  # these coordinates would mean nothing
        ax.set_axis_off()
    draw_names(ax, chart)


def draw_names(ax: Axes, chart: Chart) -> None:
    def measured(label: str) -> tuple[str, float]:
        text = in_brief(label, 24)
        return text, sum(12 if east_asian_width(letter) in "WF" else 7.2 for letter in text)

    ax.apply_aspect()
    pixels = 72 / ax.figure.dpi / POINTS_A_PIXEL  # for each of matplotlib's
    dots = (ax.transData.transform(chart.places) - (ax.bbox.x0, ax.bbox.y1)) * (pixels, -pixels)
    size = (ax.bbox.width * pixels, ax.bbox.height * pixels)
    halo = [withStroke(linewidth=2, foreground="white", alpha=0.85)]
    for box in label_boxes(chart.cities, dots, size, measured):
        dx, dy = (box.left + box.width / 2, box.top + HEIGHT / 2) - dots[box.city]
        ax.annotate(
            box.text,
            chart.places[box.city],
            (dx * POINTS_A_PIXEL, -dy * POINTS_A_PIXEL),
            textcoords="offset points",
            ha="center",
            va="center",
            fontsize=12 * POINTS_A_PIXEL,
            color=CITY,
            parse_math=False,
            path_effects=halo,
        )


def trace_figure(trace: dict[str, Floats], cities: Cities) -> PrintFigure:
    wanted = {
        "temperature": ("Temperature", HEAT),
        "diversity": ("Diversity", HEAT),
        "blocked": ("Blocked", HEAT),
        "trails": ("Trails", HEAT),
        "energy": ("Length" + unit_of(cities), ROUTE),
        "acceptance_rate": ("Acceptance rate", RATE),
    }
    shown = {curve: look for curve, look in wanted.items() if curve in trace}
    with print_figure((6.4, 5.2), cities.name) as figure:
        plots = figure.subplots(len(shown), sharex=True, squeeze=False)[:, 0]
        for ax, (curve, (label, colour)) in zip(plots, shown.items(), strict=True):
            ax.plot(trace["proposals"], trace[curve], color=colour, linewidth=1, label="current")
            ax.set_ylabel(label)
            if curve == "energy":
                ax.plot(
                    trace["proposals"], trace["best_energy"], "--", color=CITY, lw=1, label="best"
                )
                ax.legend(frameon=False)
        plots[0].set_title(str(title_of(cities)))
        plots[-1].set_xlabel("proposals")
        plots[-1].xaxis.set_major_formatter("{x:,.0f}")
        plots[-1].locator_params("x", nbins=5)
        figure.align_ylabels()
    return figure


def runs_figure(study: Study, knowns: Knowns) -> PrintFigure:
    reports = study.reports
    words = [
        name
        for each in reports
        for name in (each.batch.cities.name, *(c.name for c in each.batch.contenders))
    ]
    with print_figure((9.6, 4.2 * len(reports)), "".join(words)) as figure:
        parts = figure.subfigures(len(reports), squeeze=False)[:, 0] if reports[1:] else [figure]
        for part, report, known in zip(parts, reports, knowns, strict=True):
            cities, (left, right) = report.batch.cities, part.subplots(1, 2)
            part.suptitle(str(title_of(cities, report.batch.method)))
            if grid := settings_grid(report, known):
                draw_grid(left, grid, str)
            else:
                draw_boxes(left, report, known, str, unit_of(cities))
            part.legends.clear()  # the second plot's legend serves for both
            draw_progress(right, report, known, str, unit_of(cities))
    return figure
