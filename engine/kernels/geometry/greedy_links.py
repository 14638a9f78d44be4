"""The greedy tour: take the shortest edges that leave no city with three and close no loop."""

from annealab.engine.kernels.jit import kernel
from annealab.engine.kernels.tour.blocks import Unsigned, signed

UNLINKED = 2**32 - 1


@kernel
def link_shortest(starts: Unsigned, ends: Unsigned, links: Unsigned, far_end: Unsigned) -> None:
    """`links` has two slots a city. `far_end` gives, for an end of a path, its other end."""
    for edge in range(len(starts)):
        a, b = starts[edge], ends[edge]
        if a != b and far_end[a] != b and links[a, 1] == UNLINKED and links[b, 1] == UNLINKED:
            links[a, 0 if links[a, 0] == UNLINKED else 1] = b
            links[b, 0 if links[b, 0] == UNLINKED else 1] = a
            one, other = far_end[a], far_end[b]
            far_end[one], far_end[other] = other, one


@kernel
def follow_links(links: Unsigned, order: Unsigned) -> None:
    """Fill `order` along the one path, from its first city on."""
    for place in range(1, len(order)):
        here = signed(order[place - 1])
        came_by_first = place > 1 and links[here, 0] == order[place - 2]
        order[place] = links[here, 1 if came_by_first else 0]
