import shlex
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/packs/starter.txt"


@pytest.fixture
def draft(arena, tmp_path):
    return lambda *more: arena("pf2e", "draft", "--out", tmp_path / "teams", "--seed", 1, *more)


def typing(monkeypatch, *lines):
    answers = iter(lines)
    monkeypatch.setattr("builtins.input", lambda *_: next(answers))


@pytest.mark.parametrize("managers", [2, 4])
def test_the_report_has_the_packs_and_picks_and_the_teams_are_legal(arena, draft, managers):
    report = draft("--managers", managers, "--lucky-drops", "--json").json
    assert list(map(len, report["packs"])) == [2 * managers] * 6
    assert list(map(len, report["picks"])) == [12] * managers
    assert sum(card["lucky_drop"] for pack in report["packs"] for card in pack) == 2
    for path, team, picks in zip(report["files"], report["teams"], report["picks"], strict=True):
        verdict = arena("pf2e", "check", path, "--json").json
        assert verdict["legal"]
        assert verdict["xp"] == sum(card["xp"] for card in team)
        assert all(card in picks for card in team)
    assert draft("--managers", managers, "--lucky-drops", "--json", "--overwrite").json == report


@pytest.mark.parametrize("managers", [2, 4])
def test_the_command_that_it_prints_plays_the_fight(arena, draft, managers):
    options = "--option", "pack-two-as-printed", "--option", "template-lucky-drops", "--lucky-drops"
    told = draft("--managers", managers, "--level", 3, "--event", "village", *options).out
    command = shlex.split(told.splitlines()[-1])
    assert ("tag-team" in command) == (managers == 4)
    fight = arena(*command[1:], "--seed", 1, "--json")
    assert fight.status == 0
    assert fight.json["rounds"] > 0


def test_the_record_verifies_and_replays(arena, draft, tmp_path):
    draft("--record", tmp_path / "draft.json", "--lucky-drops", "--loser", 2)
    assert arena("verify", tmp_path / "draft.json", "--json").json["valid"]
    told = arena("replay", tmp_path / "draft.json").out
    assert "Manager 2 picks first, having lost the last battle." in told
    assert told.count("a Lucky Drop (d24: ") == 2


def test_an_earlier_draft_is_not_overwritten_unasked(draft, tmp_path):
    (tmp_path / "teams").mkdir()
    (tmp_path / "teams/manager-2.toml").write_text("mine")
    run = draft()
    assert (run.status, run.out) == (2, "")
    assert "manager-2.toml already exists" in run.err
    assert [path.read_text() for path in (tmp_path / "teams").iterdir()] == ["mine"]


def test_the_arena_masters_packs_are_used_in_order(draft):
    packs = draft("--packs", EXAMPLE, "--json").json["packs"]
    typed = [line for line in EXAMPLE.read_text().splitlines()[1:] if line and not line.startswith("Pack ")]
    assert [card["name"] for pack in packs for card in pack] == typed


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("--managers", 3), 2, "2 or 4 managers"),
        (("--loser", 3), 2, "from 1 to 2, not 3"),
        (("--packs", "missing.txt"), 2, "Cannot read missing.txt"),
        (("--only-book", "Nonesuch"), 2, "no book or pack"),
        (("--out", EXAMPLE), 2, "Cannot make the folder"),
        (("--packs", EXAMPLE, "--level", 3), 1, "these are level 5"),
        (("--level", 12), 1, "arena pf2e import"),
    ],
)
def test_a_refusal_names_its_cause(draft, arguments, status, cause):
    run = draft(*arguments)
    assert run.status == status
    assert cause in run.err


def test_a_person_picks_by_number_or_name_and_can_take_a_hire_back(draft, monkeypatch):
    second = EXAMPLE.read_text().splitlines()[4]
    typing(monkeypatch, second.lower(), *["1"] * 8, "2", "back", "1", "done")
    run = draft("--packs", EXAMPLE, "--players", "human,random", "--loser", 1, "--json")
    assert [card["name"] for card in run.json["teams"][0]] == [second]
    assert "Attacks and abilities" in run.err
    assert "80 of 160 XP left" in run.err


def test_a_concession_writes_no_teams(draft, monkeypatch, tmp_path):
    typing(monkeypatch, "concede")
    report = draft("--players", "human,greedy", "--json").json
    assert (report["winner"], report["files"], len(report["packs"])) == (1, [], 1)
    assert list((tmp_path / "teams").iterdir()) == []


def test_four_managers_take_a_player_for_each_side(draft):
    by_side = draft("--managers", 4, "--players", "greedy,random", "--json").json
    by_seat = draft("--managers", 4, "--players", "greedy,greedy,random,random", "--json", "--overwrite").json
    assert by_side["picks"] == by_seat["picks"]


@pytest.mark.parametrize(("managers", "other", "refused"), [(2, 2, True), (4, 2, False), (4, 3, True)])
def test_only_partners_can_have_lost_together(draft, managers, other, refused):
    assert ("two opponents" in draft("--managers", managers, "--loser", 1, "--loser", other).err) == refused
