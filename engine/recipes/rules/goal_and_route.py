"""What is sought: the shortest or the longest, a closed tour or an open route."""

from annealab.engine.recipes.settings import Choice, City, Option

GOAL = Choice(
    kind=Option, key="goal", label="Goal", help="Which way is downhill.", default="shortest"
)
GOAL.add(Option("shortest", "Shortest", "A longer tour is uphill.", r"\Delta = f' - f"))
GOAL.add(Option("longest", "Longest", "A shorter tour is uphill.", r"\Delta = f - f'"))

FIRST_CITY = City(
    key="first_city",
    label="First city",
    help="Where an open route must start, or the home from which a closed tour is listed.",
)
LAST_CITY = City(key="last_city", label="Last city", help="Where an open route must end.")
ROUTE = Choice(
    kind=Option, key="route", label="Route", help="Whether the tour comes home.", default="closed"
)
ROUTE.add(
    Option(
        "closed",
        "Closed tour",
        "The salesman returns to the first city.",
        r"f = d(c_n, c_1) + \sum_{i=1}^{n-1} d(c_i, c_{i+1})",
        (FIRST_CITY,),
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
