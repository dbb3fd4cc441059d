import pytest

from battlearena.core.errors import RulesError
from battlearena.pf2e.abilities.language.harm import Harm
from battlearena.pf2e.abilities.language.rules import whenever
from battlearena.pf2e.abilities.language.spawn import Split
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.arena.modes.events import DeathBlow
from battlearena.pf2e.arena.modes.monster_bash import PIT_ZONE, MonsterBash, TagTeamMonsterBash
from battlearena.pf2e.arena.monsters import monster_warnings, random_monster
from battlearena.pf2e.arena.teams import Event
from battlearena.pf2e.bestiary.store import Bestiary
from battlearena.pf2e.combat.frames import Scene
from battlearena.pf2e.combat.interpreter import Perform
from tests.pf2e.arena.modes.staging import Game, team
from tests.pf2e.scenario import damage, dummy

BEAST = dummy("Beast", level=6)


def bash(**more):
    return Game(
        "monster-bash", team("A", dummy(), dummy()), team("B", dummy(), dummy()), monster=BEAST, **more
    )


def loose(**more):
    return bash(**more).until("action", round=2)


@pytest.mark.parametrize(("mode", "level"), [(MonsterBash, 5), (TagTeamMonsterBash, 7)])
def test_the_monster_is_three_levels_above_the_event_and_five_for_tag_teams(mode, level):
    monster = random_monster(Bestiary.open(), mode, Event(2), 1)
    assert monster.level == level
    assert monster_warnings(monster, mode, Event(2)) == []
    assert f"the usual monster here is level {level + 1}" in monster_warnings(monster, mode, Event(3))[0]


def test_an_event_with_no_monster_of_its_level_says_so():
    with pytest.raises(RulesError, match="needs a level 25 monster"):
        random_monster(Bestiary.open(), TagTeamMonsterBash, Event(20), 1)


def test_it_has_the_bestiary_elite_adjustment_and_a_seat_and_side_of_its_own():
    monster = bash()["monster"]
    creature = monster.creature
    assert (creature.ac, creature.saves["will"], creature.strikes[0].attack, monster.hp) == (22, 12, 12, 120)
    assert (monster.seat, monster.side) == (2, 2)


def test_it_is_released_through_the_pit_as_round_two_starts_and_has_no_hero_points():
    game = bash().until("action")
    assert game["monster"].fate == "reserve"
    assert game.until("deploy").asking == (2, "deploy", 2)
    pit = game.state.battlefield.terrain.zones[PIT_ZONE]
    assert all(pit >> option.number & 1 for option in game.fight.decision.options)
    assert game.until("action", round=4).state.hero_points == (3, 3, 0)


def test_the_teams_are_each_others_enemies_throughout():
    game = loose()
    assert [who.name for who in game.state.enemies(game["A1"])] == ["B1", "B2", "The Monstrous Beast"]


def test_the_death_blow_earns_two_hero_points_at_once_and_the_fight_goes_on():
    game = loose().wound("monster", "50", by="A1").kill("monster", by="B2")
    assert (game.state.hero_points, game.outcome) == ((2, 4, 0), None)
    assert game.kill("A1", "A2").outcome == (1, 2)


def test_persistent_damage_deals_the_death_blow_for_its_source():
    game = bash().until("action", round=4)
    burn = Harm((damage("200d1 persistent fire"),))
    game.fight.push(Perform((burn,), Scene(game["A1"].id, game["monster"].id, "Torch", ())))
    game.fight.decision = None
    game.fight.advance()
    assert game.until("truce").state.hero_points == (5, 3, 0)


def test_a_team_that_has_beaten_the_other_must_still_face_the_monster():
    game = bash().until("action").kill("B1", "B2").until("action", round=2)
    assert game.outcome is None
    assert game.kill("monster", by="A1").outcome == (0, 2)


def test_if_the_monster_outlives_every_team_all_lose():
    game = loose().kill("A1", "A2", "B1", "B2")
    assert (game.outcome, game.fight.result.reason) == ((2, 2), "the monster outlived every team")


@pytest.mark.parametrize(("dead", "winner"), [(["A1"], 1), (["B1"], 0), (["A1", "B1"], None)])
def test_after_a_truce_the_side_with_the_least_losses_wins(dead, winner):
    game = loose().kill(*dead).kill("monster", by="A2").until("truce")
    assert game.asking == (3, "truce", 0)
    assert game.choose("yes", "yes").outcome == (winner, 3)


def test_a_truce_takes_both_managers():
    game = loose().kill("monster", by="A1").until("truce").choose("yes", "no")
    assert (game.outcome, game.until("truce").asking) == (None, (4, "truce", 0))


def test_the_option_ends_the_game_with_the_monster():
    assert loose(options=["end-with-the-monster"]).kill("A1").kill("monster", by="A2").outcome == (1, 2)


def test_tag_team_monster_bash_seats_two_pairs_and_the_monster():
    game = Game("tag-team-monster-bash", *"ABCD", monster=BEAST).until("action", round=2)
    assert [(who.seat, who.side) for who in game.state.fighting()] == [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2)]
    game.kill("C1").kill("monster", by="B1")
    assert game.state.hero_points == (2, 4, 2, 2, 0)
    assert game.until("truce").choose("yes", "yes", "yes").outcome == (0, 3)


def test_a_monster_that_splits_falls_with_its_last_piece():
    jelly = dummy("Jelly", rules={"Split": [whenever(Trigger.DAMAGED, Split())]})
    game = Game("monster-bash", "A", "B", monster=jelly, options=["end-with-the-monster"])
    game.until("action", round=2).wound("monster", "2", by="A1").until("action")
    game.kill("monster", by="A1").until("action")
    assert (game.all(DeathBlow), game.outcome) == ([], None)
    game.kill("Split Jelly", by="B1")
    assert ([each.who for each in game.all(DeathBlow)], game.outcome) == ([game["B1"].id], (None, 2))


def test_a_fight_to_the_death_after_the_monsters_player_concedes_is_no_surrender():
    game = Game("monster-bash", "A", "B", monster=dummy()).until("action", round=2)
    game.fight.concede(2)
    assert game.kill("B1", by="A1").fight.result.reason == "last side standing"
