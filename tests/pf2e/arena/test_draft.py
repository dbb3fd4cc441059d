"""The Draft section of the format, sentence by sentence."""

from collections import Counter

import pytest
from msgspec.structs import replace

from battlearena.core.errors import IllegalChoiceError, InputError, RulesError
from battlearena.core.events import seen_by
from battlearena.core.record import plain
from battlearena.pf2e.arena.draft import events
from battlearena.pf2e.arena.draft.match import DONE, Draft
from battlearena.pf2e.arena.draft.packs import deal
from battlearena.pf2e.arena.draft.seating import clockwise_seats, sides
from battlearena.pf2e.arena.fielding import recruit
from battlearena.pf2e.arena.options import EventOptions
from battlearena.pf2e.arena.random_teams import can_fight
from battlearena.pf2e.arena.team_rules import check_team, creature_problems
from battlearena.pf2e.arena.teams import Event, team_xp
from battlearena.pf2e.bestiary.compiled import Listing
from battlearena.pf2e.bestiary.starter import starter_creatures
from battlearena.pf2e.bestiary.store import Bestiary
from tests.pf2e.arena.drafts import pick_all, setup_for, started, starters


def pickers(managers, first):
    """For each pack, the seat that took each creature."""
    packs = []
    for event in pick_all(started(setup_for(managers, losers=(first,)))):
        if isinstance(event, events.PackOpened):
            packs.append([])
        elif isinstance(event, events.Picked):
            packs[-1].append(event.seat)
    return packs


def packs_of(draft):
    pick_all(draft)
    return draft.view(None).packs


def seal(draft, *cards):
    for card in cards:
        draft.choose(f"hire:{card}")
    draft.choose(DONE)


def building(*switches, drops=(), kind="standard"):
    """Ann has cards 1, 3, 6, 8, 9, 11, 14, 16, 17, 19, 22 and 24."""
    setup = setup_for(2, *switches, losers=(0,), lucky_drops=bool(drops), kind=kind)
    draft = started(setup, *((24, position) for position in drops))
    pick_all(draft)
    return draft


def bestiary_of(creatures):
    return Bestiary(map(Listing.of, creatures))


# The packs


@pytest.mark.parametrize(("managers", "commons", "uncommons"), [(2, 3, 1), (4, 6, 2)])
def test_there_are_six_packs_of_commons_and_uncommons(managers, commons, uncommons):
    packs = packs_of(Draft.start(setup_for(managers), "seed"))
    rarities = [Counter(card.member.creature.rarity for card in pack) for pack in packs]
    assert rarities == [{"common": commons, "uncommon": uncommons}] * 6


@pytest.mark.parametrize("managers", [2, 4])
@pytest.mark.parametrize("level", [1, 2, 7])
@pytest.mark.parametrize(
    ("pack", "above", "xp"), [(1, 2, 80), (2, 2, 80), (3, 1, 60), (4, 1, 60), (5, 0, 40), (6, 0, 40)]
)
def test_the_pack_table(managers, level, pack, above, xp):
    cards = packs_of(Draft.start(setup_for(managers, level=level), "seed"))[pack - 1]
    assert {(card.member.creature.level, card.xp) for card in cards} == {(level + above, xp)}


def test_pack_two_as_printed_costs_60_on_the_team_too():
    draft = building("pack-two-as-printed")
    packs = draft.view(None).packs
    assert [{card.xp for card in pack} for pack in packs] == [{80}, {60}, {60}, {60}, {40}, {40}]
    assert {card.member.creature.level for card in packs[1]} == {4}
    seal(draft, 6, 8, 17)
    team = draft.teams()[0]
    assert team_xp(team, draft.state.event) == 160
    assert check_team(team, draft.state.event).legal


def test_a_deal_follows_its_seed():
    first, again, other = (setup_for(seed=seed).supply for seed in (1, 1, 2))
    assert first == again != other


def test_a_creature_is_repeated_only_when_its_kind_has_run_out():
    dealt = [creature for pack in setup_for(4).supply.packs[:2] for creature in pack]
    for rarity, needed in ("common", 12), ("uncommon", 4):
        available = sum((each.level, each.rarity) == (4, rarity) for each in starter_creatures())
        assert available < needed
        assert len({creature.name for creature in dealt if creature.rarity == rarity}) == available


def test_banned_creatures_are_never_dealt_and_helpless_ones_only_for_want_of_others():
    def spoilt(creature):
        yield replace(creature, name=f"Ghostly {creature.name}", traits=("incorporeal",))
        yield replace(creature, name=f"Rare {creature.name}", rarity="rare")
        yield replace(creature, name=f"Homemade {creature.name}", pack="homebrew")
        yield replace(creature, name=f"Helpless {creature.name}", strikes=(), abilities=())

    spoilt_ones = [each for creature in starter_creatures() for each in spoilt(creature)]
    for sound, prefixes in (starter_creatures(), set()), ((), {"Helpless"}):
        supply = deal(bestiary_of([*sound, *spoilt_ones]), Event(), 4, 1, lucky_drops=True)
        words = {creature.name.split()[0] for pack in (*supply.packs, supply.drops) for creature in pack}
        assert words & {"Ghostly", "Rare", "Homemade", "Helpless"} == prefixes


def test_imported_creatures_come_before_the_starters_unless_the_event_limits_its_books():
    imports = [
        replace(each, name=f"Real {each.name}", pack="real", book="Real") for each in starter_creatures()
    ]
    bestiary = bestiary_of([*starter_creatures(), *imports])
    for books, pack in ((), "real"), (["Starter Bestiary"], "starter"):
        supply = deal(bestiary, Event(options=EventOptions.read(books=books)), 2, 1)
        assert {creature.pack for creatures in supply.packs for creature in creatures} == {pack}


def test_a_level_with_no_creatures_is_refused():
    with pytest.raises(RulesError, match="level 8 draft needs common creatures of level 10"):
        deal(starters(), Event(8), 2, 1)


def test_only_two_or_four_can_draft():
    with pytest.raises(InputError, match="2 or 4 managers, not 3"):
        deal(starters(), Event(), 3, 1)


def test_the_real_creatures_fill_every_level_but_20(real_bestiary):
    for level in range(1, 20):
        event = Event(level)
        supply = deal(real_bestiary, event, 4, level, lucky_drops=True)
        for creature in (each for pack in (*supply.packs, supply.drops) for each in pack):
            assert can_fight(creature)
            assert not creature.name.startswith("Elite ")
            assert not list(creature_problems(creature, event, drafted=True))
    with pytest.raises(RulesError, match="level 22"):
        deal(real_bestiary, Event(20, options=EventOptions.read(["rulebooks-only"])), 2, 1)


# Picking


@pytest.mark.parametrize("managers", [2, 4])
def test_with_no_previous_battle_a_roll_decides_who_picks_first(managers):
    for face in range(1, managers + 1):
        assert started(setup_for(managers), (managers, face)).decision.seat == face - 1


def test_the_previous_loser_picks_first_without_a_roll():
    assert [started(setup_for(losers=(seat,))).decision.seat for seat in (0, 1)] == [0, 1]


def test_a_losing_pair_roll_between_them():
    assert [started(setup_for(4, losers=(2, 3)), (2, face)).decision.seat for face in (1, 2)] == [2, 3]


def test_two_managers_open_three_packs_each_and_pass_each_three_times():
    assert pickers(2, first=1) == [[1, 0, 1, 0], [0, 1, 0, 1]] * 3


def test_the_other_manager_is_passed_what_remains():
    draft = started(setup_for(losers=(0,)))
    assert [option.card for option in draft.decision.options] == [1, 2, 3, 4]
    draft.choose("pick:3")
    assert (draft.decision.seat, [option.card for option in draft.decision.options]) == (1, [1, 2, 4])
    for gone_or_unopened in "pick:3", "pick:5":
        with pytest.raises(IllegalChoiceError):
            draft.choose(gone_or_unopened)


def test_one_pack_is_revealed_at_a_time():
    setup = setup_for(losers=(0,))
    draft = started(setup)
    for seat in None, 0, 1:
        shown = str(plain((draft.view(seat), seen_by(seat, draft.events))))
        assert all(creature.name in shown for creature in setup.supply.packs[0])
        assert not any(creature.name in shown for pack in setup.supply.packs[2:] for creature in pack)
    for opened in 1, 1, 2:
        draft.choose(draft.decision.options[0].id)
        assert len(draft.view(0).packs) == opened


@pytest.mark.parametrize("managers", [2, 4])
def test_every_creature_is_picked_and_each_manager_has_twelve(managers):
    draft = Draft.start(setup_for(managers), "seed")
    pick_all(draft)
    picks = draft.view(None).picks
    assert list(map(len, picks)) == [12] * managers
    assert sorted(card.number for own in picks for card in own) == list(range(1, 12 * managers + 1))


def test_four_managers_sit_with_an_opponent_on_either_hand():
    assert sides(4) == (0, 0, 1, 1)
    assert [sides(4)[seat] for seat in clockwise_seats(4)] == [0, 1, 0, 1]


@pytest.mark.parametrize("first", range(4))
def test_odd_packs_go_clockwise_and_even_ones_counterclockwise(first):
    for number, seats in enumerate(pickers(4, first), 1):
        places = [clockwise_seats(4).index(seat) for seat in seats]
        assert [(places[pick + 1] - places[pick]) % 4 for pick in range(7)] == [1 if number % 2 else 3] * 7


def test_each_of_four_sees_a_pack_twice_and_its_opener_has_the_first_and_fifth_pick():
    for seats in pickers(4, first=0):
        assert sorted(seats[:4]) == [0, 1, 2, 3]
        assert seats[4:] == seats[:4]


def test_the_opener_rotates_so_that_each_side_opens_three_packs():
    assert [seats[0] for seats in pickers(4, first=2)] == [2, 1, 3, 0, 2, 1]


# Lucky Drops


def lucky(draft):
    return [card for pack in packs_of(draft) for card in pack if card.lucky]


def test_there_are_no_lucky_drops_unless_asked_for():
    assert lucky(Draft.start(setup_for(), "seed")) == []


@pytest.mark.parametrize(("managers", "die"), [(2, 24), (4, 48)])
def test_two_rolls_exchange_the_creatures_at_those_positions(managers, die):
    setup = setup_for(managers, lucky_drops=True, losers=(0,))
    cards = [card for pack in packs_of(started(setup, (die, die), (die, 1))) for card in pack]
    dealt = [creature for pack in setup.supply.packs for creature in pack]
    assert [card.member.creature for card in cards] == [
        setup.supply.drops[1],
        *dealt[1:-1],
        setup.supply.drops[0],
    ]
    assert [card.number for card in cards if card.lucky] == [1, die]


def test_the_same_result_or_the_same_pack_is_rolled_again():
    setup = setup_for(4, lucky_drops=True, losers=(0,))
    draft = started(setup, (48, 9), (48, 9), (48, 16), (48, 17))
    assert [card.number for card in lucky(draft)] == [9, 17]


def test_drops_are_common_or_uncommon_and_two_levels_above_the_event():
    drops = [drop for seed in range(20) for drop in setup_for(lucky_drops=True, seed=seed).supply.drops]
    assert {(drop.level, drop.rarity) for drop in drops} == {(4, "common"), (4, "uncommon")}


@pytest.mark.parametrize(
    ("switches", "xp", "hp", "fortitude"),
    [
        ((), 80, 5 * 4, 0),
        (("elite-after-nine",), 80, 5 * 4, 0),
        (("pack-two-as-printed",), 80, 5 * 4, 0),
        (("template-lucky-drops",), 120, 15, 2),
    ],
)
def test_a_drop_fights_as_an_elite_whichever_pack_it_was_in(switches, xp, hp, fortitude):
    for position in 6, 24:
        draft = building(*switches, drops=(6, 24))
        seal(draft, position)
        team, event = draft.teams()[0], draft.state.event
        (member,) = team.members
        plain_one, elite = member.creature, recruit(member, event).creature
        assert (elite.ac, elite.hp) == (plain_one.ac + 2, plain_one.hp + hp)
        assert elite.saves["fortitude"] == plain_one.saves["fortitude"] + fortitude
        assert team_xp(team, event) == xp
        assert check_team(team, event).legal


# Building


@pytest.mark.parametrize(("kind", "budget"), [("village", 100), ("standard", 160), ("grand", 240)])
def test_a_manager_hires_from_their_own_picks_until_the_budget_is_spent(kind, budget):
    draft = building(kind=kind)
    assert [option.card for option in draft.decision.options] == [1, 3, 6, 8, 9, 11, 14, 16, 17, 19, 22, 24]
    while len(draft.decision.options) > 1:
        draft.choose(draft.decision.options[0].id)
    assert [card.xp for card in draft.view(0).teams[0]] == [80] * (budget // 80)


def test_a_team_has_at_least_one_creature_and_each_pick_once():
    draft = building()
    with pytest.raises(IllegalChoiceError):
        draft.choose(DONE)
    draft.choose("hire:17")
    with pytest.raises(IllegalChoiceError):
        draft.choose("hire:17")


def test_hires_are_taken_back_one_by_one():
    draft = building()
    draft.choose("hire:1")
    draft.choose("hire:3")
    draft.take_back(0)
    assert [card.number for card in draft.view(0).teams[0]] == [1]
    draft.take_back(0)
    assert not draft.decision.revocable


def test_the_shared_keyword_is_ignored_and_uncommons_may_play():
    draft = building(kind="grand")
    seal(draft, 8, 17, 19, 22, 24)
    team, event = draft.teams()[0], draft.state.event
    assert check_team(team, event).legal
    undrafted = check_team(replace(team, drafted=False), event)
    assert {problem.rule for problem in undrafted.problems} == {"keyword", "rarity"}


def test_teams_are_secret_until_all_are_sealed():
    draft = building()
    seal(draft, 1, 3)
    assert draft.events == [events.TeamSealed(0)]
    assert [len(draft.view(seat).teams[0]) for seat in (0, 1, None)] == [2, 0, 0]
    seal(draft, 2)
    assert [[card.number for card in team] for team in draft.view(None).teams] == [[1, 3], [2]]
    assert draft.completed
    assert draft.result.winner is None


@pytest.mark.parametrize(("managers", "seat", "winner"), [(2, 0, 1), (2, 1, 0), (4, 1, 1), (4, 2, 0)])
def test_a_concession_ends_the_draft_and_the_other_side_wins(managers, seat, winner):
    draft = Draft.start(setup_for(managers), "seed")
    draft.concede(seat)
    assert (draft.result.winner, draft.completed) == (winner, False)
