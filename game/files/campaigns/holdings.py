"""A campaign's own copies of what it uses, so that the Workshop changes none of it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.charter import Offered
from game.campaign.story import Story
from game.content.definitions import Definitions
from game.content.sheets import Character, Club, Team
from game.files.encounters import Encounter
from game.files.house_rules import HouseRules
from game.files.line_ups import Supplies
from game.rules.combat.position import Battlefield


class Holdings(Struct, frozen=True):
    known: Definitions
    offered: Offered = Offered()
    teams: dict[str, tuple[Club, tuple[Character, ...]]] = {}  # those that its encounters name
    battlefields: dict[str, Battlefield] = {}
    encounters: dict[str, Encounter] = {}  # a chapter's has the chapter's id
    story: Story | None = None
    rules: HouseRules = HouseRules()  # for a league's fixtures
    place: str = ""  # likewise, as an encounter has it

    @property
    def supplies(self) -> Supplies:
        teams = {key: Team(*team) for key, team in self.teams.items()}
        return Supplies(teams, self.battlefields, self.known)

    def with_encounters(self, added: Mapping[str, Encounter], supplies: Supplies) -> "Holdings":
        """And with what they name. What it holds already stays as it is."""
        named = {each.rivals.team for each in added.values()} & supplies.teams.keys()
        teams = {key: (supplies.teams[key].club, supplies.teams[key].characters) for key in named}
        return replace(
            self,
            known=supplies.known | self.known,
            teams=teams | self.teams,
            battlefields={**supplies.battlefields, **self.battlefields},
            encounters={**self.encounters, **added},
        )
