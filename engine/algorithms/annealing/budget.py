"""How many proposals annealing gets when its recipe does not say. It depends on n alone."""

from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.acceptance import HISTORY
from annealab.engine.recipes.rules.stopping import PROPOSALS

# Measured on pr1002, pr2392 and fnl4461: about a millisecond a city, for a gap of about 1%.
PROPOSALS_A_CITY = 22_000
LEAST_PROPOSALS, MOST_PROPOSALS = 4_000_000, 300_000_000  # 0.2 s, and about 15 s
CITIES_IN_CACHE = 15_000  # beyond this a proposal costs more, and a show should still take 30 s
STEPS_A_CITY, LEAST_STEPS, MOST_STEPS = 24, 16_000, 500_000  # large ones, in about the same times


def fitted_budget(recipe: Recipe, count: int) -> int:
    slowing = min(1, (CITIES_IN_CACHE / count) ** 0.15)
    if recipe.move == "large-step":
        return min(round(MOST_STEPS * slowing**4), max(LEAST_STEPS, STEPS_A_CITY * count))
    return min(round(MOST_PROPOSALS * slowing), max(LEAST_PROPOSALS, PROPOSALS_A_CITY * count))


def history_length(recipe: Recipe, count: int) -> int:
    """Late acceptance freezes after a number of proposals that is in proportion to its history."""
    if not recipe.in_use(HISTORY.key):
        return 0
    near = recipe.moves.keys() & {"neighbour", "large-step"}
    laps = (4 if recipe.move == "large-step" else 7) * count if near else 8 * count**1.1
    budget = recipe[PROPOSALS] or fitted_budget(recipe, count)
    return recipe[HISTORY] or int(min(HISTORY.high / 10, max(1, budget / laps)))
