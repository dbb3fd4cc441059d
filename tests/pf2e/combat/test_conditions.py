"""Conditions, afflictions, and what happens at 0 HP."""

import pytest

from battlearena.pf2e.abilities import glossary
from battlearena.pf2e.abilities.language.afflictions import Expose, Stage
from battlearena.pf2e.abilities.language.conditions import Inflict, Permanent, RepeatSave
from battlearena.pf2e.abilities.language.harm import Harm, Heal, Regeneration, TemporaryHitPoints
from battlearena.pf2e.abilities.terms import Condition, Formula, rounds
from battlearena.pf2e.combat.events import FlatChecked, TurnBegan
from battlearena.pf2e.combat.harm.afflictions import course_of
from tests.pf2e.scenario import Skirmish, damage, dummy

HERO, FOE = dummy("Hero"), dummy("Foe")
TROLL = dummy("Troll", rules={"Regeneration": [Regeneration(10, ("fire",))]})
ASLEEP = Inflict(Condition.UNCONSCIOUS, upright=True)


def suffering(*effects, foe=FOE, dice="", traits=(), **options):
    """The foe, whose turn is next, suffers these."""
    fight = Skirmish([(HERO, 0, 0)], [(foe, 1, 0)], **options)
    return fight.apply(*effects, source=fight[0], target=fight[1], dice=dice, traits=traits)


def harm(text):
    return Harm((damage(text),))


@pytest.mark.parametrize(
    ("effects", "actions"),
    [
        ([Inflict(Condition.SLOWED, 1)], [2, 2]),
        ([Inflict(Condition.SLOWED, 1, rounds(1))], [2, 3]),
        ([Inflict(Condition.STUNNED, 1), Inflict(Condition.SLOWED, 2)], [1, 1]),
        ([Inflict(Condition.STUNNED, 2)], [1, 3]),
    ],
)
def test_slowed_and_stunned_cost_actions(effects, actions):
    fight = suffering(*effects)
    assert [fight.turn_of(fight[1])[1].actions for _ in actions] == actions


def test_stunned_4_costs_a_turn_and_an_action_and_bars_reactions():
    fight = suffering(Inflict(Condition.STUNNED, 4))
    assert not fight[1].can_react
    assert fight.do("End turn").state.active == 0
    assert fight.do("End turn")[1].actions == 2


def test_a_permanent_condition_is_there_from_the_start():
    zombie = dummy(rules={"Slow": [Permanent(Condition.SLOWED)]})
    assert Skirmish([(zombie, 0, 0)], [(FOE, 1, 0)])[0].actions == 2


def test_a_duration_runs_out_even_after_its_source_has_fallen():
    fight = Skirmish([(HERO, 0, 0), (dummy("Ally"), 0, 1)], [(FOE, 1, 0)])
    fight.apply(Inflict(Condition.CLUMSY, 1, rounds(1)), source=fight[1], target=fight[2])
    fight.apply(harm("100 fire"), source=fight[2], target=fight[1])
    assert fight.do("End turn")[2].conditions == {}


@pytest.mark.parametrize(("condition", "dc"), [(Condition.DAZZLED, 5), (Condition.BLINDED, 11)])
def test_poor_sight_needs_a_flat_check_and_a_miss_still_counts_as_an_attack(condition, dc):
    fight = suffering(Inflict(condition)).do("End turn", "Strike:", "Strike:", dice=f"d20={dc - 1},{dc},2")
    assert ([flat.dc for flat in fight.all(FlatChecked)], fight.modifiers) == ([dc, dc], [5])


def test_another_precise_sense_makes_up_for_blindness():
    fight = suffering(Inflict(Condition.BLINDED), foe=dummy(senses=("echolocation (precise) 30 feet",)))
    assert fight.do("Strike:", "End turn", "Strike:", dice="d20=2,2").checks == [(12, 20, "failure")] * 2


def test_a_sleeper_is_easy_to_hit_and_wakes_on_damage():
    fight = suffering(ASLEEP, traits=("sleep",)).do("Strike:", dice="d20=4 d6=1")
    assert (fight.checks, fight[1].conditions) == ([(14, 14, "success")], {})


def test_the_din_of_battle_can_wake_a_sleeper():
    fight = suffering(ASLEEP, traits=("sleep",)).do("End turn", dice="d20=2")
    assert (fight.checks, fight.state.active) == ([(8, 5, "success")], 1)


def test_a_sleeper_that_fast_healing_wakes_rolls_no_perception():
    foe = dummy(rules={"Fast Healing": glossary.fast_healing(5)})
    fight = suffering(Harm((damage("9 fire"),)), ASLEEP, foe=foe, traits=("sleep",))
    assert (fight.do("End turn").checks, fight[1].conditions) == ([], {})


def test_a_repeated_save_eases():
    fight = suffering(Inflict(Condition.PARALYZED, repeat=RepeatSave("fortitude", 20, easing=1)))
    fight.do("End turn", dice="d20=8").do("End turn", dice="d20=8")
    assert ([dc for _, dc, _ in fight.checks], fight[1].conditions) == ([19, 18], {})


def venom(*traits, max_rounds=None):
    stages = [
        Stage((harm(f"{n} poison"), Inflict(Condition.CLUMSY if n < 3 else Condition.DRAINED)))
        for n in (1, 2, 3)
    ]
    return Expose("Venom", 20, tuple(stages), ("poison", *traits), max_rounds=max_rounds)


def stages_after(fight, *dice):
    found = []
    for die in dice:
        course = course_of(fight.do("End turn", "End turn", dice=f"d20={die}" if die else "")[1], "Venom")
        found.append(course.stage if course else 0)
    return found


def test_a_poison_moves_through_its_stages_and_drained_outlasts_it():
    fight = suffering(venom(), dice="d20=9")
    assert stages_after(fight, 1, 5, 11, 20) == [3, 3, 2, 0]
    assert (fight.damage, fight[1].conditions) == ([1, 3, 3, 2], {Condition.DRAINED: 1})


def test_a_virulent_poison_takes_two_successes_running():
    assert stages_after(suffering(venom("virulent"), dice="d20=1"), 10, 10, 10, 10) == [2, 1, 1, 0]


def test_a_poison_ends_at_its_maximum_duration():
    assert stages_after(suffering(venom(max_rounds=2), dice="d20=9"), 9, None) == [2, 0]


def test_the_immune_roll_no_save():
    assert suffering(venom(), foe=dummy(immunities=("poison",))).checks == []


def test_the_higher_of_two_persistent_damages_stays_and_types_are_separate():
    fight = suffering(harm("2 persistent fire"), harm("5 persistent fire"), harm("1 persistent acid"))
    assert fight.do("End turn", "End turn", dice="d20=2,2").damage == [5, 1]


def test_temporary_hit_points_go_first_and_do_not_add_up():
    assert suffering(TemporaryHitPoints(5), TemporaryHitPoints(3), harm("7 fire"))[1].hp == 98


@pytest.mark.parametrize(
    ("traits", "hp"), [(("humanoid",), [90, 90, 95, 95]), (("undead",), [100, 90, 90, 95])]
)
def test_void_and_vitality(traits, hp):
    fight = suffering(foe=dummy(traits=traits))
    five = Formula(bonus=5)
    effects = harm("10 void"), harm("10 vitality"), Heal(five, "vitality"), Heal(five, "void")
    assert [fight.apply(each, source=fight[0], target=fight[1])[1].hp for each in effects] == hp


@pytest.mark.parametrize(("friendly", "fate"), [(False, "dead"), (True, "knocked out")])
def test_0_hp_ends_a_creatures_fight(friendly, fate):
    fight = suffering(harm("500 fire"), friendly=friendly)
    assert (fight[1].fate, fight.fight.result.winner) == (fate, 0)


@pytest.mark.parametrize(("text", "traits"), [("200 fire", ()), ("100 void", ("death",))])
def test_ferocity_is_no_help_against_massive_damage_or_a_death_effect(text, traits):
    assert (
        suffering(harm(text), foe=dummy(rules={"Ferocity": glossary.ferocity()}), traits=traits)[1].fate
        == "dead"
    )


def test_a_regenerating_creature_is_dying_at_0_and_gets_up_a_round_later():
    fight = Skirmish([(HERO, 0, 0), (dummy("Ally"), 0, 1)], [(TROLL, 1, 0)])
    for _ in range(5):
        fight.apply(harm("100 slashing"), source=fight[0], target=fight[2])
    assert fight[2].conditions[Condition.DYING] == 3
    fight.turn_of(fight[2])
    assert [event.who for event in fight.all(TurnBegan)] == [0, 1, 2]
    assert (fight.state.round, fight[2].hp, fight[2].conditions[Condition.WOUNDED]) == (2, 10, 1)
    assert fight.offers("Stand")


def test_fire_finishes_a_fallen_troll():
    assert suffering(harm("100 slashing"), harm("1 fire"), foe=TROLL)[1].fate == "dead"
