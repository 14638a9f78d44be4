"""What is sought: the shortest or the longest, a closed tour or an open route."""

from engine.settings import Choice, Option, count

GOAL = Choice(key="goal", label="Goal", help="Which way is downhill.", default="shortest")
GOAL.add(Option("shortest", "Shortest", "A longer tour is uphill.", r"\Delta = f' - f"))
GOAL.add(Option("longest", "Longest", "A shorter tour is uphill.", r"\Delta = f - f'"))

FIRST_CITY = count(
    key="first_city",
    label="First city",
    help="The city at which an open route must start, counting from 1 in file order.",
    blank="any",
)
LAST_CITY = count(
    key="last_city",
    label="Last city",
    help="The city at which an open route must end, counting from 1 in file order.",
    blank="any",
)

ROUTE = Choice(key="route", label="Route", help="Whether the tour comes home.", default="closed")
ROUTE.add(
    Option(
        "closed",
        "Closed tour",
        "The salesman returns to the first city.",
        r"f = d(c_n, c_1) + \sum_{i=1}^{n-1} d(c_i, c_{i+1})",
    )
)
ROUTE.add(
    Option(
        "open",
        "Open route",
        "There is no way back to pay for. Either end can be pinned to a city.",
        r"f = \sum_{i=1}^{n-1} d(c_i, c_{i+1})",
        (FIRST_CITY, LAST_CITY),
    )
)
