import numpy as np
import pytest
from oracles import edges, finished, length, same_state, scattered

from annealab.engine.cities import editing
from annealab.engine.kernels.samples import TRACE_ROWS
from annealab.engine.opening.examples import example_cities
from annealab.engine.playback.pace import Pace
from annealab.engine.playback.player import Player
from annealab.engine.recipes.presets import PRESETS, TEXTBOOK
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs import replay
from annealab.engine.runs.interventions import ChangeCities, Hold, Release
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of

CITIES, RECIPE = scattered(60), Recipe(proposals=300_000)


def player_of(pace=None, recipe=RECIPE, cities=CITIES):
    return Player(Run(cities, recipe, 1), pace or Pace())


def play(player, seconds=1e6, tick=0.25):
    player.play()
    for _ in range(int(seconds / tick)):
        if player.busy:
            player.tick(tick, 1)
        else:
            break


def settle(player):
    while player.pending_seek:
        player.tick(0, 1)


def run_at(proposal, recipe=RECIPE, interventions=()):
    run = Run(CITIES, recipe, 1, interventions)
    run.advance(proposal)
    return run


@pytest.mark.parametrize(
    "pace", [Pace(), Pace("duration", 3), Pace("rate", 77_777), Pace("flat-out")]
)
def test_the_pace_never_changes_the_run(pace):
    player = player_of(pace)
    play(player)
    assert same_state(player.run, finished(CITIES, RECIPE))


@pytest.mark.parametrize("preset", ["auto", "textbook", "quench", "kang", "swap-once", "aarts"])
def test_a_duration_is_kept_even_when_the_length_is_not_known_ahead(preset):
    player = player_of(
        Pace("duration", 20), PRESETS[preset].recipe.changed(proposals=400_000), scattered(25)
    )
    play(player)
    assert player.frame().elapsed == pytest.approx(20, abs=1)


def test_one_proposal_a_second_is_explained():
    player = player_of(Pace("rate", 1))
    play(player, seconds=5)
    frame = player.frame()
    assert (frame.snapshot.proposals, frame.decision.number) == (5, 6)


def test_a_seek_shows_what_playing_showed(monkeypatch):
    monkeypatch.setattr(replay.Replay, "spacing", 0)  # Windows counts work in steps of 16 ms
    player = player_of()
    play(player)
    assert len(player.replay.entries) > 50
    for proposal in (250_000, 17, 100_001, 0, 100_000):
        player.seek(proposal)
        settle(player)
        assert same_state(player.run, run_at(proposal))
    player.seek(10**9)
    settle(player)
    assert player.frame().result.length == pytest.approx(
        length(CITIES, finished(CITIES, RECIPE).best_tour())
    )


def test_checkpoints_thin_out_evenly(monkeypatch):
    monkeypatch.setattr(replay, "MOST_BYTES", 3_000_000)
    run = Run(CITIES, RECIPE, 1)
    line = replay.Replay(run)
    for _ in range(500):
        run.advance(500)
        line.work += 0.03
        line.mark()
        line.thin_out()
    gaps = np.diff([entry.checkpoint.proposals for entry in line.entries])
    assert 2_500_000 < line.size_in_bytes <= 3_000_000 and gaps.max() < 2.5 * gaps.mean()


def test_stepping_and_then_playing_gives_the_run_that_playing_gives():
    player = player_of()
    for steps in (0, 1, 1, 1, -1, 1):
        player.step(steps)
        settle(player)
        assert player.frame().decision.number == player.run.proposals + 1
    assert player.run.proposals == 3
    play(player)
    assert same_state(player.run, finished(CITIES, RECIPE))


def test_skipping_finds_each_accepted_rise_and_each_temperature():
    recipe = TEXTBOOK.changed(first="given", t0=4, chain_length=700, proposals=300_000)
    run, rises = run_at(0, recipe), []
    while len(rises) < 12:
        run.advance(1)
        rises += [run.proposals] * int(run.state.uphill_accepted - len(rises))
    player = player_of(recipe=recipe)
    for number in rises:
        player.skip_to_uphill()
        settle(player)
        decision = player.frame().decision
        assert (decision.number, decision.accepted, decision.rise > 0) == (number, True, True)
    player.skip_to_next_temperature()
    settle(player)
    assert player.run.proposals == ((rises[-1] - 1) // 700 + 1) * 700


def test_rewinding_replays_interventions_and_a_change_branches():
    player = player_of()
    for intervention in (Hold(50.0), Release()):
        play(player, seconds=5)
        player.intervene(intervention)
    play(player)
    first = player.run.twin()
    player.seek(10)
    play(player)
    assert same_state(player.run, first) and not player.frame().ghosts

    player.seek(70_000)
    settle(player)
    player.intervene(Hold(0.0))
    frame = player.frame()
    assert [word for _, word in frame.marks] == ["hold", "quench"] and frame.reached == 70_000
    assert frame.ghosts[0].energy == pytest.approx(snapshot_of(first).curves.energy, rel=1e-12)
    play(player, seconds=5)
    assert same_state(player.run, run_at(player.run.proposals, RECIPE, player.run.interventions))


def test_a_skip_that_cannot_arrive_never_blocks_playing():
    player = player_of()
    player.intervene(Hold(0.0))
    player.skip_to_uphill()
    player.skip_to_next_temperature()
    assert player.pending_seek is None
    player.intervene(Hold(1e-30))
    player.skip_to_uphill()
    play(player, seconds=1)
    assert player.run.proposals > 0


def test_a_time_limit_is_recorded_as_a_proposal():
    player = player_of(Pace("rate", 1000), RECIPE.changed(seconds=2))
    play(player)
    assert (player.run.stop.key, player.run.proposals) == ("seconds", 2000)
    player.set_pace(Pace("rate", 100))
    play(player)
    assert (player.run.stop.key, player.run.proposals) == ("seconds", 2000)


def test_the_plan_ahead_is_what_happens():
    for recipe in (
        RECIPE,
        RECIPE.changed(cooling="linear"),
        RECIPE.changed(first="heat-factor", p0=0.6),
    ):
        player = player_of(recipe=recipe)
        proposals, planned = player.frame().planned
        play(player)
        curves = player.frame().snapshot.curves
        during = curves.proposals < 0.9 * player.run.proposals
        foreseen = np.interp(curves.proposals[during] + 1e-6, proposals, planned)
        assert foreseen == pytest.approx(curves.temperature[during], rel=1e-4)


def test_a_stuck_descent_counts_its_neighbours():
    player = player_of(recipe=PRESETS["quench"].recipe, cities=example_cities("twenty"))
    assert player.frame().stuck_among is None
    play(player)
    assert player.frame().stuck_among == 170


def test_heat_is_the_share_of_recent_samples():
    run, samples = run_at(100_000), []
    while len(samples) < 16:
        run.advance_to(int(run.state.next_sample))
        samples.append(edges(run.tour()))
    run.advance(20)
    snapshot = snapshot_of(run)
    legs = [
        frozenset(leg)
        for leg in zip(snapshot.tour.tolist(), np.roll(snapshot.tour, -1).tolist(), strict=True)
    ]
    assert snapshot.shares.tolist() == [
        sum(leg in sample for sample in samples) / 16 for leg in legs
    ]
    assert set(map(frozenset, snapshot.dropped.tolist())) == set().union(*samples) - set(legs)
    assert 0 < snapshot.shares.mean() < 1


def test_history_is_bounded_however_long_a_run_lasts():
    run = Run(CITIES, Recipe(proposals=2_000), 1)
    run.intervene(Hold(5.0))
    run.advance(500_000)
    proposals = snapshot_of(run).curves.proposals
    assert TRACE_ROWS / 2 <= len(proposals) <= TRACE_ROWS + 1 and np.diff(proposals).max() < 1000


@pytest.mark.parametrize(
    ("settings", "finding"),
    [
        ({}, ""),
        ({"move": "neighbour", "descent": True}, ""),
        ({"first": "given", "t0": 1e12}, "too hot"),
        ({"first": "given", "t0": 0.05}, "too cold"),
        ({"stop_cold": 25}, "before it froze"),
        ({"proposals": 3_000}, "before it froze"),
    ],
)
def test_diagnosis(settings, finding):
    run = finished(scattered(100), TEXTBOOK.changed(**{"proposals": 1_000_000, **settings}))
    said = " ".join(map(str, run.diagnosis()))
    assert finding in said and bool(finding) == bool(said)


@pytest.mark.parametrize("proposals", [0, 1, 20, 300, 3_000])
def test_a_random_start_is_not_frozen(proposals):
    run = Run(scattered(700), Recipe(), 1)
    run.advance(proposals)
    assert snapshot_of(run).shares.max() < 0.5


def test_after_an_edit_only_the_new_edges_lack_a_history():
    run = Run(cities := scattered(60), Recipe(proposals=200_000), 1)
    run.advance(190_000)
    frozen = (snapshot_of(run).shares == 1).sum()
    run.intervene(ChangeCities.between(cities, editing.added(cities, np.zeros((1, 2)))))
    shares = snapshot_of(run).shares
    assert (shares == 0).sum() == 2 and (shares == 1).sum() >= frozen - 1 > 40
