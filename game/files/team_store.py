"""The stores of teams and of abilities, which keep each other in step."""

from uuid import uuid4

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.sheets import Character, Team, with_id
from game.files import library
from game.files.store import DefinitionStore, Item, Store
from game.files.typed import Fields
from game.text.titles import title


def _used_by(team: Team) -> dict[str, Ability]:
    return {each.id: each for sheet in team.characters for each in (*sheet.knows, *sheet.innate)}


def _own(team: Team) -> dict[str, Ability]:
    return {each.id: each for each in team.abilities}


def _newcomer(sheet: Character) -> Character:
    return replace(sheet, id=uuid4().hex[:12])


class TeamStore(Store[Team]):
    def __init__(self) -> None:
        super().__init__(library.team_kind())
        self.abilities = AbilityStore(self)

    def _read(self, file: Fields, item: Item[Team]) -> Team:
        return library.team_kind().read(file, False)  # with the abilities as they are by now

    def name(self, value: Team) -> str:
        return title(value.club)

    def renamed(self, value: Team, name: str) -> Team:
        return replace(value, club=replace(value.club, name=name, bundled=False))

    def known(self, team: Team) -> dict[str, Ability]:
        """What this team's characters can be given."""
        return self.abilities.known() | _own(team) | _used_by(team)

    def add(self, value: Team) -> Item[Team]:
        """A copy's characters are other people, and keep abilities that the player has replaced."""
        shared = self.abilities.known()
        replaced = {key: a for key, a in _used_by(value).items() if a.bundled and shared[key] != a}
        sheets = tuple(map(_newcomer, value.characters))
        return super().add(Team(value.club, sheets, tuple((replaced | _own(value)).values())))

    def change(self, item: Item[Team], value: Team) -> None:
        """A character with no id is known by name and team, so gets one before either changes."""
        old = item.value

        def identified(place: int, sheet: Character) -> Character:
            if sheet.id or len(value.characters) < len(old.characters):
                return sheet
            if place >= len(old.characters):
                return _newcomer(sheet)
            was = old.characters[place]
            if (was.name, old.club.name) == (sheet.name, value.club.name):
                return sheet
            return replace(sheet, id=with_id(was, old.club).id)

        sheets = tuple(identified(*each) for each in enumerate(value.characters))
        super().change(item, replace(value, characters=sheets))

    def save(self) -> None:
        try:
            self.abilities.save()  # first, so that the teams can name them
        finally:
            super().save()


class AbilityStore(DefinitionStore[Ability]):
    def __init__(self, teams: TeamStore) -> None:
        super().__init__(library.ABILITIES)
        self._teams = teams

    def users(self, item: Item[Ability]) -> list[Item[Team]]:
        """The teams that take it from its file."""
        key = item.value.id
        in_force = self.known()[key] is item.value
        return [
            team
            for team in self._teams.items
            if key in _used_by(team.value).keys() - _own(team.value).keys()
            and (item.bundled if team.bundled else in_force)
        ]

    def _is_draft(self, item: Item[Ability]) -> bool:
        return super()._is_draft(item) and not self.users(item)

    def _taken_ids(self, but: Item[Ability] | None) -> set[str]:
        return super()._taken_ids(but).union(*(_own(team.value) for team in self._teams.items))

    def change(self, item: Item[Ability], value: Ability) -> None:
        super().change(item, value)
        self._hand_out(item)

    def write(self, item: Item[Ability]) -> None:
        super().write(item)
        self._hand_out(item)

    def _hand_out(self, item: Item[Ability]) -> None:
        def swap(held: tuple[Ability, ...]) -> tuple[Ability, ...]:
            return tuple(item.value if each.id == item.value.id else each for each in held)

        for team in self.users(item):
            sheets = team.value.characters
            swapped = (replace(s, knows=swap(s.knows), innate=swap(s.innate)) for s in sheets)
            team.value = replace(team.value, characters=tuple(swapped))

    def delete(self, item: Item[Ability]) -> None:
        """The teams that use it are first given a copy of their own."""
        for team in self.users(item):
            own = (*team.value.abilities, item.value)
            self._teams.change(team, replace(team.value, abilities=own))
        self._teams.save()
        super().delete(item)
