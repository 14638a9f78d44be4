"""Named recipes."""

from dataclasses import dataclass

from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.algorithms import ALGORITHM
from annealab.engine.recipes.rules.start import START


@dataclass(frozen=True)
class Preset:
    name: str
    label: str
    help: str
    recipe: Recipe
    method: str  # what a report calls it


PROBLEM = {"goal", "route", "first_city", "last_city"}
TEXTBOOK = Recipe(move="reverse", start="random", descent=False)
LARGE_STEP = Recipe(move="large-step", start="greedy", descent=False)
SWAP_ONCE = TEXTBOOK.changed(
    start="file", move="swap", first="given", t0=2000, alpha=0.98, chain_length=1, stop_cold=0.1
)
BEST_BRED = range(201, 6_001)  # cities

PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "auto",
            "Auto",
            "Neighbour moves, with temperatures and budget fitted to the cities",
            Recipe(),
            "Annealing with neighbour moves",
        ),
        Preset(
            "large-step",
            "Large step",
            "A good tour soonest: each proposal is a kick and a deep descent",
            LARGE_STEP,
            "Large-step annealing",
        ),
        Preset(
            "textbook",
            "Textbook",
            "Random reversals, geometric cooling, fixed chains",
            TEXTBOOK,
            "Simulated annealing",
        ),
        Preset(
            "quench",
            "Quench",
            "Greedy descent at t = 0, which ends in the first local optimum",
            TEXTBOOK.changed(
                first="given",
                t0=0,
                cooling="constant",
                chain_length=1,
                chain_unit="n",
                stop_trapped=1e-9,
            ),
            "Greedy descent",
        ),
        Preset(
            "aarts",
            "Aarts",
            "Aarts and van Laarhoven's schedule, which adapts as it goes",
            TEXTBOOK.changed(first="trial", cooling="aarts", stop_error=1e-6),
            "Annealing, Aarts's schedule",
        ),
        *(
            Preset(
                key,
                *option.preset[:2],
                Recipe(algorithm=key, **option.preset.settings),
                option.label,
            )
            for key, option in ALGORITHM.options.items()
            if option.preset
        ),
        Preset(
            "kang",
            "Kang",
            "Kang Lishan's: reversals from t = 280, in chains of 100n",
            TEXTBOOK.changed(
                first="given",
                t0=280,
                alpha=0.92,
                chain_length=100,
                chain_unit="n",
                stop_unchanged=2,
            ),
            "Annealing, Kang's schedule",
        ),
        Preset(
            "swap-once",
            "Swap once",
            "One swap a temperature, from 2000 down to 0.1",
            SWAP_ONCE,
            "Annealing by single swaps",
        ),
        Preset(
            "swap-reheat",
            "Swap and reheat",
            "One swap a temperature, from 10000 down, again and again for 20 s",
            SWAP_ONCE.changed(t0=10000, stop_cold=1e-8, anneals=None, seconds=20, proposals=1e10),
            "Annealing by single swaps, reheated",
        ),
    )
}


def for_problem_of(current: Recipe, preset: Recipe) -> Recipe:
    """The preset's method, with the goal and the route that are being worked on."""
    return preset.changed(**{key: current[key] for key in PROBLEM})


def method_of(recipe: Recipe) -> Recipe:
    """The recipe on the usual problem, a shortest closed tour."""
    return for_problem_of(Recipe(), recipe)


def preset_of(recipe: Recipe) -> Preset | None:
    """The built-in preset that a recipe equals, ignoring its problem and any given start tour."""
    free = PROBLEM | ({"start", "tour"} if recipe[START] == "given" else set())
    return next((p for p in PRESETS.values() if recipe.differences(p.recipe).keys() <= free), None)


def with_fitted_temperatures(recipe: Recipe) -> Recipe:
    """The same method, with its first and last temperatures suited to whatever cities it meets."""
    return recipe.changed(first="fitted", stop_cold=None)


def polisher_for(cities: Cities) -> Recipe:
    """Large steps find the optimum of a small set, and improve a large one sooner."""
    bred = len(cities) in BEST_BRED and not cities.missing_share
    return PRESETS["edge-assembly"].recipe if bred else LARGE_STEP
