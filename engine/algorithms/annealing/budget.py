"""How many proposals annealing gets when its recipe does not say. It depends on n alone."""

from annealab.engine.recipes.recipe import Recipe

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
