"""`arena pf2e draft`."""

import os
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlearena.cli.destinations import check_destinations
from battlearena.cli.output import JsonFlag, out, print_json
from battlearena.cli.pf2e.library import open_bestiary
from battlearena.cli.pf2e.options import BooksOption, EventKind, EventOption, LevelOption, SwitchesOption
from battlearena.cli.play import PlayersOption, RecordOption, SeedOption, play_match, seed_or_fresh
from battlearena.core.errors import InputError
from battlearena.core.files import read_text, write_whole

if TYPE_CHECKING:
    from battlearena.pf2e.arena.draft.cards import Card
    from battlearena.pf2e.arena.teams import Event


def draft(
    folder: Annotated[
        Path, typer.Option("--out", metavar="DIR", help="Where each manager's team is written.")
    ],
    managers: Annotated[int, typer.Option(help="2, or 4 for Tag Team: 1 and 2 against 3 and 4.")] = 2,
    lucky_drops: Annotated[bool, typer.Option("--lucky-drops", help="Hide two Elites in the packs.")] = False,
    pack_file: Annotated[
        Path | None, typer.Option("--packs", help="The Arena Master's packs. Otherwise they are dealt.")
    ] = None,
    losers: Annotated[
        list[int] | None,
        typer.Option("--loser", help="The manager who lost last time picks first. Give it twice for a pair."),
    ] = None,
    level: LevelOption = 2,
    kind: EventOption = EventKind.STANDARD,
    switches: SwitchesOption = None,
    books: BooksOption = None,
    players: PlayersOption = None,
    seed: SeedOption = None,
    record: RecordOption = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier draft's teams.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Pick creatures from passed packs, and write the team that each manager builds from them."""
    from battlearena.cli.pf2e import draft_room
    from battlearena.cli.pf2e.bouts import seat_players
    from battlearena.pf2e.arena.draft.match import Draft, DraftSetup
    from battlearena.pf2e.arena.draft.pack_files import parse_packs
    from battlearena.pf2e.arena.draft.packs import deal
    from battlearena.pf2e.arena.draft.seating import FIGHTS, sides
    from battlearena.pf2e.arena.modes import MODES
    from battlearena.pf2e.arena.options import EventOptions
    from battlearena.pf2e.arena.team_files.toml_form import write_toml_form
    from battlearena.pf2e.arena.team_rules import check_books
    from battlearena.pf2e.arena.teams import Event

    bestiary, seed = open_bestiary(), seed_or_fresh(seed)
    event = Event(level, kind.value, EventOptions.read(switches or (), books or ()))
    check_books(bestiary, event.options)
    chosen = None
    if pack_file:
        chosen = parse_packs(read_text(pack_file), bestiary, event, managers, origin=str(pack_file))
    supply = deal(bestiary, event, managers, seed, lucky_drops=lucky_drops, chosen=chosen)
    numbers = range(1, managers + 1)
    names = tuple(f"Manager {number}" for number in numbers)
    if len({sides(managers)[number - 1] for number in losers or () if number in numbers}) > 1:
        raise InputError("--loser names two opponents. Name one manager, or a pair of partners.")
    setup = DraftSetup(event, names, supply, tuple(number - 1 for number in losers or ()))
    paths = [folder / f"manager-{number}.toml" for number in numbers]
    _make_room(folder, paths, overwrite)
    check_destinations(record, *paths)
    played = play_match(
        Draft,
        setup,
        draw=draft_room.draw,
        menu=draft_room.menu,
        players=",".join(seat_players(players, MODES[FIGHTS[managers]], managers)),
        seed=seed,
        record=record,
        as_json=as_json,
    )
    match: Draft = played.match
    if match.completed:
        for path, team in zip(paths, match.teams(), strict=True):
            write_whole(path, write_toml_form(team, bestiary).encode())
    if as_json:
        view = match.view(None)
        lists = {"packs": view.packs, "picks": view.picks, "teams": view.teams}
        print_json(
            {key: [list(map(_listed, cards)) for cards in each] for key, each in lists.items()}
            | {"first": view.first, "files": list(map(str, paths)) * match.completed}
            | played.summary()
        )
    elif match.completed:
        out.print(f"The teams are written. To fight:\n  {_fight_command(paths, event)}")


def _make_room(folder: Path, paths: list[Path], overwrite: bool) -> None:
    """Find out now, and not after the last pick, that the teams cannot be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    if not os.access(folder, os.W_OK):
        raise InputError(f"Cannot write in {folder}.")
    if not overwrite and (taken := next(filter(Path.exists, paths), None)):
        raise InputError(f"{taken} already exists. Choose another folder, or add --overwrite.")


def _listed(card: "Card") -> dict[str, object]:
    creature = card.member.creature
    return {
        "number": card.number,
        "name": creature.name,
        "book": creature.book,
        "level": creature.level,
        "rarity": creature.rarity,
        "xp": card.xp,
        "lucky_drop": card.lucky,
        "unsupported": creature.unsupported,
    }


def _fight_command(paths: list[Path], event: "Event") -> str:
    from battlearena.pf2e.arena.draft.seating import FIGHTS

    mode = FIGHTS[len(paths)]
    words = ["arena", "pf2e", "fight", *map(str, paths), *["--mode", mode] * (mode != "standard")]
    words += ["--level", str(event.level), "--event", event.kind]
    words += [word for switch in event.options.switches for word in ("--option", switch)]
    words += [word for book in event.options.books for word in ("--only-book", book)]
    return shlex.join(words)
