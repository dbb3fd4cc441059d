"""Spawn, and creatures that split."""

from battlearena.pf2e.abilities.language.conditions import Permanent
from battlearena.pf2e.abilities.language.harm import Harm
from battlearena.pf2e.abilities.language.rules import whenever
from battlearena.pf2e.abilities.language.spawn import Spawn, Split, Vanish
from battlearena.pf2e.abilities.language.triggers import Trigger
from battlearena.pf2e.abilities.terms import Condition, Formula, Size
from battlearena.pf2e.arena.careers import showings
from battlearena.pf2e.arena.modes.standard import Standard
from battlearena.pf2e.bestiary.menagerie import Menagerie
from battlearena.pf2e.combat.fight import Fight
from tests.pf2e.scenario import Skirmish, damage, dummy

JELLY = dummy("Jelly", hp=41, rules={"Split": [whenever(Trigger.IS_HIT, Split("smaller"))]})
KILL = Harm((damage("100 fire"),))


def test_a_split_halves_hit_points_and_the_half_acts_before_the_original():
    fight = Skirmish([(dummy(), 0, 0)], [(JELLY, 1, 0)])
    fight.do("Strike", (2, 0), dice="d20=10 d6=1")
    jelly, half = fight[1], fight[2]
    assert (jelly.hp, half.hp, half.max_hp, half.side, fight.at(half)) == (18, 18, 41, 1, (2, 0, 0))
    assert fight.do("End turn").state.active == half.id
    narrator = Fight.narrator()
    assert [line.text for event in fight.log if (line := narrator.tell(event))][-1] == "Split Jelly's turn"
    assert Fight.resume(fight.fight.snapshot()).state.combatants[2] == half


def test_a_split_with_no_room_pushes_only_smaller_creatures_aside():
    for size, creatures in ((Size.SMALL, 3), (Size.MEDIUM, 2)):
        fight = Skirmish([(dummy(size=size), 1, 0)], [(JELLY, 0, 0)], rows=("...",))
        fight.do("Strike", dice="d20=10 d6=1")
        assert len(fight.state.combatants) == creatures
        assert len({who.space for who in fight.state.combatants}) == creatures


def test_spawn_keep_no_team_in_the_fight():
    fight = Skirmish([(dummy(), 0, 0)], [(dummy(), 3, 0)])
    fight.apply(Spawn(), source=fight[1], target=fight[1]).apply(KILL, source=fight[0], target=fight[1])
    assert fight.fight.result.winner == 0


def test_a_body_rises_when_its_turn_comes_so_many_rounds_on():
    fight = Skirmish([(dummy("Wight"), 0, 0)], [(dummy(), 1, 0), (dummy(), 5, 0)])
    wight, victim, other = fight.state.combatants
    rise = Spawn(rules=(Permanent(Condition.CLUMSY, 2),), rounds=Formula(1, 4))
    fight.apply(KILL, rise, source=wight, target=victim, dice="d4=2").turn_of(other).turn_of(wight)
    assert len(fight.state.combatants) == 3
    spawn = fight.do("End turn")[3]
    assert (fight.state.active, spawn.side, spawn.space) == (spawn.id, wight.side, victim.space)
    assert spawn.conditions == {Condition.CLUMSY: 2}


def test_spawn_of_a_named_kind_come_from_the_setup_and_can_vanish():
    fight = Skirmish([(dummy(), 0, 0)], [(dummy(), 3, 0)])
    fight.state.spawnable = Menagerie.of([dummy("Ghost")])
    fight.apply(Spawn("Ghoul"), Spawn("Ghost"), source=fight[0], target=fight[1])
    assert [who.creature.name for who in fight.state.combatants[2:]] == ["Ghost"]
    assert fight.apply(Vanish(), source=fight[2], target=fight[2])[2].fate == "vanished"


def test_either_half_keeps_its_team_in_the_fight_and_its_career_alive():
    fight = Skirmish([(dummy(), 0, 0)], [(JELLY, 1, 0)], mode=Standard())
    fight[1].worth = 40
    foe, jelly, half = fight.do("Strike", "No", (2, 0), dice="d20=10 d6=1").state.combatants
    fight.apply(KILL, source=foe, target=jelly)
    assert (fight.fight.result, half.worth) == (None, 20)
    (slayer,), (member,) = showings(fight.fight)
    assert (slayer.victims, member.fate, member.games) == ({}, "survived", 1)
    fight.apply(KILL, source=foe, target=half)
    (slayer,), (member,) = showings(fight.fight)
    assert (fight.fight.result.winner, list(slayer.victims), member.fate) == (0, [jelly.id], "dead")


def test_the_kill_of_what_has_split_goes_to_whoever_fells_the_last_piece():
    fight = Skirmish([(dummy("First"), 0, 0), (dummy("Last"), 6, 3)], [(JELLY, 1, 0)], mode=Standard())
    first, last, jelly, half = fight.do("Strike", "No", (2, 0), dice="d20=10 d6=1").state.combatants
    fight.apply(KILL, source=first, target=jelly).apply(KILL, source=last, target=half)
    hunters, (prey,) = showings(fight.fight)
    assert ([len(each.victims) for each in hunters], prey.slain_by) == ([0, 1], "Last")
