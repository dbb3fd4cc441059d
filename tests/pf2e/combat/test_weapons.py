import pytest

from battlearena.pf2e.abilities import glossary
from battlearena.pf2e.abilities.language.conditions import Inflict
from battlearena.pf2e.abilities.parts import Gear, Resistance, Shield, Weakness
from battlearena.pf2e.abilities.terms import Condition
from battlearena.pf2e.combat.gear.hands import loadouts
from battlearena.pf2e.combat.opening import describe_grips
from tests.pf2e.scenario import Skirmish, dummy, strike

FOE = dummy("Foe")


def wielding(weapon, *gear, foe=FOE, x=1, **changes):
    return Skirmish([(dummy("Hero", strikes=(weapon,), gear=gear, **changes), 0, 0)], [(foe, x, 0)])


@pytest.mark.parametrize(
    ("traits", "dice", "dealt"),
    [
        ([], "d6=3", 14),
        (["deadly-d10"], "d6=3 d10=7", 21),
        (["deadly-2d8"], "d6=3 d8=1,2", 17),
        (["fatal-d12"], "d12=9,2", 28),
    ],
)
def test_critical_hits(traits, dice, dealt):
    assert wielding(strike(traits=traits)).do("Strike:", dice=f"d20=20 {dice}").damage == [dealt]


def test_immunity_to_critical_hits_stops_the_doubling_but_not_deadly():
    fight = wielding(strike(traits=["deadly-d10"]), foe=dummy(immunities=("critical",)))
    assert fight.do("Strike:", dice="d20=20 d6=3 d10=7").damage == [14]


def test_backswing_helps_after_a_miss():
    fight = wielding(strike(traits=["backswing"])).do(*["Strike:"] * 3, dice="d20=2,19 d6=1 d20=2")
    assert fight.modifiers == [10, 6, 0]


def test_twin_needs_one_in_each_hand():
    for count, second in (2, 6), (1, 5):
        fight = wielding(strike(traits=["twin"], gear="Sabre"), Gear("Sabre", count=count))
        assert fight.do("Strike:", "Strike:", dice="d20=2,15 d6=1").damage == [second]


def test_two_hand_changes_the_die_once_both_hands_are_on_it():
    fight = wielding(strike(traits=["two-hand-d12"], gear="Axe"), Gear("Axe"))
    fight.do("Strike:", "Interact", "Take a new grip", "Strike:", dice="d20=10 d6=6 d20=15 d12=12")
    assert fight.damage == [10, 16]


def test_versatile_and_concussive_get_round_a_resistance():
    bones = dummy("Bones", resistances=(Resistance("piercing", 5),))
    fight = wielding(strike(dice="1d6+4 piercing", traits=["versatile-s"]), foe=bones)
    assert fight.do(
        "Strike:", "Bones", "Strike:", "Bones, slashing", dice="d20=10 d6=3 d20=15 d6=3"
    ).damage == [2, 7]
    gun = wielding(strike(dice="1d6+4 piercing", traits=["concussive"]), foe=bones)
    assert gun.do("Strike:", dice="d20=10 d6=3").damage == [7]


def test_parry_gives_1_ac():
    fight = wielding(strike(traits=["parry"])).do("Parry", "End turn", "Strike:", dice="d20=2")
    assert fight.checks[0][1] == 21


def test_a_crossbow_starts_loaded_and_takes_its_reload_in_actions():
    fight = wielding(strike(increment=60, reload=2, gear="Arbalest"), Gear("Arbalest", "2"), x=5)
    assert not fight.do("Strike:", "Interact", "Reload", dice="d20=2").offers("Strike:")
    assert fight.do("Interact", "Reload", "End turn").offers("Strike:")


def test_ammunition_runs_out():
    fight = wielding(strike(increment=60, gear="Bow"), Gear("Bow", "1+", ammunition=2), x=5)
    assert not fight.do("Strike:", "Strike:", dice="d20=2,2").offers("Strike:")


def test_a_thrown_weapon_leaves_the_hand_and_lands_by_its_target():
    fight = wielding(strike(increment=10, traits=["thrown-10"], gear="Dart"), Gear("Dart"), x=3)
    assert fight.do("Strike:", dice="d20=2").modifiers == [8]
    assert not fight.offers("Interact")
    assert fight.do("Stride", (2, 0), "Interact")[0].held


def test_a_ranged_attack_provokes_but_a_critical_does_not_disrupt_it():
    guard = dummy("Guard", rules={"Reactive Strike": glossary.reactive_strike()})
    fight = wielding(strike(increment=60), foe=guard).do(
        "Strike:", "Reactive Strike", dice="d20=20 d6=1 d20=2"
    )
    assert len(fight.checks) == 2


@pytest.mark.parametrize(
    ("dice", "dealt"), [("d20=20 d6=3", [8, 2]), ("d20=10 d6=3", [5, 2]), ("d20=5", [2]), ("d20=1", [])]
)
def test_splash(dice, dealt):
    bomber = dummy(
        "Bomber", strikes=(strike(dice="1d6 fire plus 2 splash fire", increment=20, traits=["splash"]),)
    )
    fight = Skirmish([(bomber, 0, 0)], [(FOE, 3, 0), (dummy("Bystander"), 4, 0)])
    assert fight.do("Strike:", "Foe", dice=dice).damage == dealt


def test_a_bomb_lost_to_a_flat_check_does_not_splash():
    flask = strike(dice="1d6 fire plus 2 splash fire", increment=20, traits=["splash"])
    fight = Skirmish([(dummy(strikes=(flask,)), 0, 0)], [(FOE, 3, 0)])
    fight.apply(Inflict(Condition.DAZZLED), source=fight[1], target=fight[0])
    assert fight.do("Strike:", "Foe", dice="d20=4").damage == []


def test_a_nonlethal_blow_costs_2_and_spares_the_victim():
    fight = wielding(strike(), foe=dummy(hp=5)).do("Strike at -2", dice="d20=12 d6=1")
    assert (fight.modifiers, fight[1].fate, fight.fight.result.winner) == ([8], "knocked out", 0)


@pytest.mark.parametrize(
    ("weapon", "condition", "attack", "dealt"),
    [
        (strike(), Condition.ENFEEBLED, 8, 3),
        (strike(), Condition.CLUMSY, 10, 5),
        (strike(traits=["finesse"]), Condition.CLUMSY, 8, 5),
        (strike(traits=["finesse"]), Condition.ENFEEBLED, 10, 3),
        (strike(increment=30), Condition.ENFEEBLED, 10, 5),
        (strike(increment=30, traits=["thrown", "brutal"]), Condition.ENFEEBLED, 8, 3),
        (strike(dice="1d6 slashing"), Condition.ENFEEBLED, 8, 1),
    ],
)
def test_enfeebled_and_clumsy_follow_the_attribute_in_use(weapon, condition, attack, dealt):
    fight = wielding(weapon, attributes={"str": 0, "dex": 3})
    fight.apply(Inflict(condition, 2), source=fight[1], target=fight[0]).do("Strike:", dice="d20=15 d6=1")
    assert (fight.modifiers, fight.damage) == ([attack], [dealt])


@pytest.mark.parametrize(
    ("traits", "defenses", "dealt"),
    [
        ([], {"resistances": (Resistance("all", 3),)}, 4),
        ([], {"resistances": (Resistance("physical", 3, ("silver",)),)}, 7),
        (["silver"], {"resistances": (Resistance("physical", 3, ("silver",)),)}, 10),
        (["silver"], {"weaknesses": (Weakness("silver", 5), Weakness("slashing", 2))}, 15),
        (["holy"], {"weaknesses": (Weakness("holy", 5),)}, 15),
        (["magical"], {"resistances": (Resistance("all", 2, (), ("non-magical",)),)}, 6),
        (["nonlethal"], {"traits": ("construct",)}, 0),
        ([], {"hardness": 4}, 6),
    ],
)
def test_defenses_meet_each_damage_type_apart(traits, defenses, dealt):
    fight = wielding(strike(dice="5 slashing plus 5 fire", traits=traits), foe=dummy(**defenses))
    assert fight.do("Strike:", dice="d20=10").damage == [dealt]


def test_what_fits_in_two_hands():
    shield = Gear("Shield", shield=Shield(2, 5, 20, 10))
    soldier = dummy(gear=(Gear("Sword"), shield, Gear("Bow", "1+"), Gear("Pike", "2")))
    assert {describe_grips(held) for held in loadouts(soldier)} == {
        ("Sword", "Shield"),
        ("Sword",),
        ("Shield",),
        ("Bow",),
        ("Pike (two hands)",),
    }


def test_a_ranged_trip_takes_2_provokes_and_throws_the_weapon():
    guard = dummy("Guard", rules={"Reactive Strike": glossary.reactive_strike()})
    bola = strike(increment=20, traits=["ranged-trip", "thrown"], gear="Bola")
    fight = wielding(bola, Gear("Bola"), foe=guard).do("Trip", "Guard, with", "No", dice="d20=12")
    assert (fight.checks, fight[0].held) == ([(20, 20, "success")], ())
