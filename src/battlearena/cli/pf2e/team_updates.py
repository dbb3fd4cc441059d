"""The team files of a fight, and writing the survivors back to them."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from battlearena.cli.output import notices
from battlearena.core.errors import InputError
from battlearena.core.files import write_whole
from battlearena.pf2e.arena.team_files import read_team, write_team
from battlearena.pf2e.arena.team_files.toml_form import write_toml_form
from battlearena.pf2e.arena.teams import Team
from battlearena.pf2e.bestiary.store import Bestiary


class TeamFiles:
    def __init__(self, paths: Sequence[Path], bestiary: Bestiary, *, update: bool) -> None:
        self._paths, self._bestiary, self._update = [path.resolve() for path in paths], bestiary, update
        self.teams = [read_team(path, bestiary) for path in paths]
        self.backups = [path.with_name(f"{path.name}.bak") for path in self._paths if update]
        if update and (twice := [path for n, path in enumerate(paths) if self._paths[n] in self._paths[:n]]):
            raise InputError(f"{twice[0]} is listed twice, so --update cannot write both teams' fates to it.")
        self._not_backed_up = {index: path.read_bytes() for index, path in enumerate(self._paths) if update}

    def save(self, teams: Mapping[int, Team]) -> None:
        """Each is keyed by its file's place in the list."""
        for index, team in teams.items():
            if self._update and team != self.teams[index]:
                path = self._paths[index]
                toml, bestiary = path.suffix.lower() == ".toml", self._bestiary
                text = write_toml_form(team, bestiary) if toml else write_team(team, bestiary, path.parent)
                self._back_up(index)
                write_whole(path, text.encode())
                self.teams[index] = team
                notices.print(f"Updated {path}.", style="dim")

    def _back_up(self, index: int) -> None:
        """Only as a file first changes, so that a refused or abandoned fight costs no earlier backup."""
        path, backup = self._paths[index], self.backups[index]
        if (as_read := self._not_backed_up.pop(index, None)) is None or not path.exists():
            return
        write_whole(backup, now := path.read_bytes())
        shutil.copymode(path, backup)
        if now != as_read:
            notices.print(f"{path} was edited during the fight. That is kept in {backup}.", style="yellow")
