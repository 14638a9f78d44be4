"""For each fault of a schedule, the settings that mend it. They suit the recipe's own rules."""

from annealab.engine.algorithms.annealing.calibration import Calibration
from annealab.engine.algorithms.annealing.plan import endless_plan
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.kernels.run_state import RunState
from annealab.engine.recipes.rules.acceptance import HISTORY
from annealab.engine.recipes.rules.chain import CHAIN, CHAIN_LENGTH
from annealab.engine.recipes.rules.cooling import ALPHA, COOLING, DECREMENT
from annealab.engine.recipes.rules.stopping import PROPOSALS, STOP_COLD, STOP_STEPS, stop_rules_in
from annealab.engine.support.text import significant

Changes = dict[str, str]
LONGER = 10  # times as many proposals, for a run that was too short


def written(number: float) -> str:
    return f"{significant(number, 2):.12g}"


class Remedies:
    def __init__(self, segment: Segment, arrays: RunState, last_temperature: float) -> None:
        self.recipe, self.plan, self.state = segment.recipe, segment.plan, arrays.state[0]
        self.last_temperature = last_temperature
        self.calibration = Calibration(
            segment.problem, self.recipe, endless_plan(self.plan), arrays
        )

    @property
    def hot(self) -> float:
        return self.calibration.hot / self.plan.k

    @property
    def cold(self) -> float:
        return self.calibration.cold / self.plan.k

    @property
    def is_late(self) -> bool:
        return self.recipe.in_use(HISTORY.key)

    def sets(self, key: str) -> bool:
        return self.recipe.in_use(key) and self.recipe[key] is not None

    def to_freeze(self) -> Changes:
        if self.is_late:
            return {HISTORY.key: str(max(1, int(self.plan.history) // 4))}
        if self.last_temperature < 1.5 * self.cold:
            return {}
        changes = self.to_spend_less_time_hot() if self.plan.t0 > 5 * self.hot else {}
        if (self.recipe[STOP_COLD] or 0) > self.cold:
            changes[STOP_COLD.key] = written(self.cold)
        if self.state.proposals < self.plan.proposals - self.plan.reserve:  # a stop rule ended it
            others = [
                rule.setting.key
                for rule in stop_rules_in(self.recipe)
                if rule.setting and not rule.scheduled
            ]
            changes |= dict.fromkeys(others, "off") | (
                {STOP_COLD.key: written(self.cold)} if others else {}
            )
            if not self.recipe[STOP_STEPS]:
                return changes
        return changes | self.cooling_from(float(changes.get("t0", self.plan.t0)))

    def cooling_from(self, hot: float) -> Changes:
        """To reach cold in as many temperatures as this run had."""
        rule, falls = COOLING.chosen(self.recipe), max(1, self.state.step - 1)
        if not rule.fit:
            return {COOLING.key: "geometric"}
        speed = rule.uses[0].key
        return {speed: written(rule.fit(hot, self.cold, falls))} if self.sets(speed) else {}

    def to_spend_less_time_hot(self) -> Changes:
        if self.is_late:
            return {}
        if self.plan.t0 > 1.5 * self.hot:
            slower = {DECREMENT.key: "fitted"} if self.sets(DECREMENT.key) else {}
            return {"t0": written(self.hot)} | slower
        return {} if self.recipe[COOLING] == "geometric" else {COOLING.key: "geometric"}

    def to_begin_hotter(self) -> Changes:
        if self.is_late:
            return {HISTORY.key: "fitted"} if self.sets(HISTORY.key) else {}
        if self.plan.t0 > self.hot / 2:
            return {}
        changes = {"t0": written(self.hot)}
        if self.recipe[COOLING] != "geometric":
            return changes | {COOLING.key: "geometric"}
        return changes | self.cooling_from(self.hot)

    def to_take_longer(self) -> Changes:
        changes = {}
        if self.recipe[CHAIN] != "fixed":
            changes[CHAIN.key] = "fixed"
        if self.sets(ALPHA.key) and self.sets(CHAIN_LENGTH.key) and not self.recipe[STOP_STEPS]:
            changes[ALPHA.key] = written(self.plan.alpha ** (1 / LONGER))
        elif length := self.recipe[CHAIN_LENGTH]:
            changes[CHAIN_LENGTH.key] = written(LONGER * length)
        if LONGER * self.state.proposals > self.plan.proposals or not self.recipe[CHAIN_LENGTH]:
            budget = (
                self.state.proposals
                if self.recipe[CHAIN_LENGTH]
                else self.plan.chain_length * self.plan.steps
            )
            changes[PROPOSALS.key] = written(LONGER * budget)
        return changes
