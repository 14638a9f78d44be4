from annealab.engine.cities.optima import KnownLength
from annealab.gui.common.words import brief, gap_to, percent


def test_rounding_never_makes_a_false_statement():
    assert gap_to(KnownLength(100_000, "lower bound"), 100_003) == "≤ 0.01%"
    assert gap_to(KnownLength(100, "lower bound"), 101) == "≤ 1.00%"
    assert (percent(0.996), percent(1), brief(999_600)) == (">99%", "100%", "1M")
