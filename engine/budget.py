"""How many proposals a run gets when its recipe does not say. It depends on n alone."""

from engine.recipe import Recipe

PROPOSALS_A_CITY = 22_000  # about a millisecond
LEAST_PROPOSALS, MOST_PROPOSALS = 4_000_000, 300_000_000
MOST_CHILDREN, CITIES_BRED = 400_000, 2_000_000_000  # a child costs time in proportion to n


def usual_budget(recipe: Recipe, count: int) -> int:
    if recipe.genetic:
        return min(MOST_CHILDREN, CITIES_BRED // count)
    return min(MOST_PROPOSALS, max(LEAST_PROPOSALS, PROPOSALS_A_CITY * count))
