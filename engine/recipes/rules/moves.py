"""The kinds of change that can be proposed. `kernels/annealing/neighbourhoods.py` makes them."""

from annealab.engine.recipes.mixture import Mixture
from annealab.engine.recipes.settings import Option

MOVE = Mixture(
    kind=Option, key="move", label="Move", help="The kind of change proposed.", default="fitted"
)
REVERSE = MOVE.add(
    Option(
        "reverse",
        "Reverse (2-opt)",
        "Reverses the cities between two places in the tour. It undoes a crossing in one step.",
        r"\Delta = d_{u,v-1} + d_{u+1,v} - d_{u,u+1} - d_{v-1,v}",
    )
)
NEIGHBOUR = MOVE.add(
    Option(
        "neighbour",
        "Neighbour",
        "Reversals and 3-opt changes that join near cities. Much the strongest, but it is not "
        "symmetric, so it does not sample Boltzmann's law.",
        r"\Delta = d_{bc} + d_{de} + d_{fa} - d_{ab} - d_{cd} - d_{ef}",
    )
)
SHIFT = MOVE.add(
    Option(
        "shift",
        "Shift (Or-opt)",
        "Moves a stretch of one to three cities elsewhere, either way round.",
        r"p\,[a \dots b]\,q \dots x\,y \;\to\; p\,q \dots x\,[a \dots b]\,y",
    )
)
SWAP = MOVE.add(
    Option(
        "swap",
        "Swap",
        "Two cities trade places. Simple, but it changes four edges and gets stuck early.",
        r"c_u \leftrightarrow c_v",
    )
)
SWAP_FOUR = MOVE.add(
    Option(
        "swap-four",
        "Swap four",
        "Four cities are dealt out again in a random order, for a larger disturbance.",
        r"(a, b, c, d) \to \pi(a, b, c, d)",
    )
)
MOVE.add(
    Option(
        "fitted",
        "Fitted to the goal",
        "Neighbour moves for the shortest tour, reversals for the longest.",
    )
)

MOVE.add(
    Option(
        "large-step",
        "Large step",
        "A kick that rewires four near edges, and then a deep descent, judged as one proposal. "
        "It goes from one local optimum to another.",
        r"\Delta = f(\mathrm{descend}(\mathrm{kick}(c))) - f(c)",
    )
)
