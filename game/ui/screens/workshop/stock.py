"""The drawers of teams, abilities and presets, and what keeps the first two in step."""

from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.sheets import Team
from game.files import library
from game.files.abilities import load_abilities, read_abilities
from game.files.house_rules import Preset, rules_table
from game.files.typed import read_toml
from game.files.writing import TomlTable, ability_table, character_table, club_table, slug
from game.text.titles import title
from game.ui.screens.workshop.drawer import Drawer, Item, write_table


def used_by(team: Team) -> dict[str, Ability]:
    return {each.id: each for sheet in team.characters for each in (*sheet.knows, *sheet.innate)}


def _tables(abilities: dict[str, Ability]) -> TomlTable:
    return {"abilities": {key: ability_table(each) for key, each in abilities.items()}}


class PresetDrawer(Drawer[Preset]):
    folder = "rules"

    def __init__(self) -> None:
        entries, faults = library.presets()
        super().__init__((Item(each.value, each.path, each.bundled) for each in entries), faults)

    def name(self, value: Preset) -> str:
        return title(value)

    def renamed(self, value: Preset, name: str) -> Preset:
        return Preset(name, value.rules)

    def table(self, item: Item[Preset]) -> TomlTable:
        return {"name": item.value.name, "rules": rules_table(item.value.rules)}


class TeamDrawer(Drawer[Team]):
    folder = "teams"

    def __init__(self) -> None:
        entries, faults = library.teams()
        items = (
            Item(
                team, path, bundled, own=dict(read_abilities(read_toml(path).get("abilities", {})))
            )
            for path, bundled, team in entries
        )
        super().__init__(items, faults)
        self.abilities = AbilityDrawer(self)

    def name(self, value: Team) -> str:
        return title(value.club)

    def renamed(self, value: Team, name: str) -> Team:
        return replace(value, club=replace(value.club, name=name, bundled=False))

    def known(self, item: Item[Team]) -> dict[str, Ability]:
        """What this team's characters can be given."""
        return self.abilities.known() | item.own | used_by(item.value)

    def table(self, item: Item[Team]) -> TomlTable:
        team, shared = item.value, self.abilities.known()
        item.own |= {key: each for key, each in used_by(team).items() if shared.get(key) != each}
        characters = {"characters": [character_table(sheet) for sheet in team.characters]}
        return club_table(team.club) | characters | (_tables(item.own) if item.own else {})

    def save(self) -> None:
        self.abilities.save()  # first, so that no team on disk names one that is not there
        super().save()


class AbilityDrawer(Drawer[Ability]):
    folder = "abilities"

    def __init__(self, teams: TeamDrawer) -> None:
        entries, faults = library.ability_files()
        items = (Item(each, path, own) for path, own, file in entries for each in file.values())
        super().__init__(items, faults)
        self._teams = teams

    def name(self, value: Ability) -> str:
        return title(value)

    def renamed(self, value: Ability, name: str) -> Ability:
        return replace(value, name=name, bundled=False)

    def known(self) -> dict[str, Ability]:
        """As the library has it: the player's own take precedence."""
        in_order = sorted(self.items, key=lambda item: not item.bundled)
        return {item.value.id: item.value for item in in_order}

    def users(self, item: Item[Ability]) -> list[Item[Team]]:
        """The teams that take it from its file."""
        key = item.value.id
        return [
            team
            for team in self._teams.items
            if key not in team.own
            and used_by(team.value).get(key) == item.value
            and (item.bundled or not team.bundled)
        ]

    def _free_id(self, name: str, but: Item[Ability] | None = None) -> str:
        taken = {item.value.id for item in self.items if item is not but}
        taken.update(key for team in self._teams.items for key in team.own)
        ids = (slug(name) if number == 1 else f"{slug(name)}-{number}" for number in count(1))
        return next(key for key in ids if key not in taken)

    def add(self, value: Ability) -> Item[Ability]:
        return super().add(replace(value, id=self._free_id(value.name)))

    def change(self, item: Item[Ability], value: Ability) -> None:
        users = self.users(item)
        # Teams name an ability by its id, so the id stops following the name once one does.
        item.fresh = item.fresh and not users
        key = self._free_id(value.name, item) if item.fresh else item.value.id
        value = replace(value, id=key)
        for team in users:
            team.value = _with(team.value, value)
        super().change(item, value)

    def table(self, item: Item[Ability]) -> TomlTable:
        beside = {} if item.fresh else _in_file(item.path)
        return _tables(beside | {item.value.id: item.value})

    def delete(self, item: Item[Ability]) -> None:
        """The teams that use it are first given a copy of their own."""
        for team in self.users(item):
            team.own[item.value.id], team.unsaved = item.value, True
        self._teams.save()
        rest = {key: each for key, each in _in_file(item.path).items() if key != item.value.id}
        if item.path and rest:
            write_table(item.path, _tables(rest))
            item.path = None
        super().delete(item)


def _in_file(path: Path | None) -> dict[str, Ability]:
    """Read afresh, in case the player has typed in it since."""
    return dict(load_abilities(path)) if path and path.exists() else {}


def _with(team: Team, ability: Ability) -> Team:
    def swap(listed: tuple[Ability, ...]) -> tuple[Ability, ...]:
        return tuple(ability if each.id == ability.id else each for each in listed)

    sheets = (replace(s, knows=swap(s.knows), innate=swap(s.innate)) for s in team.characters)
    return replace(team, characters=tuple(sheets))
