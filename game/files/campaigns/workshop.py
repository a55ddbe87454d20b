"""What passes from the Workshop into a campaign, which is only ever what the DM asks for."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.boons import Raise, differences, edited, improved
from game.campaign.charter import NUMBERS
from game.campaign.ledger import Edited, TeamJoined
from game.campaign.state import Campaign
from game.content.abilities import Ability
from game.content.definitions import Definition, Definitions
from game.content.sheets import Character, Team
from game.content.validity import name_faults
from game.files.campaigns.holdings import Holdings
from game.files.line_ups import Supplies
from game.files.team_store import held_by, own_definitions, reference_to, up_to_date
from game.rules.combat.position import Battlefield


def holding_also(held: Holdings, sheets: Iterable[Character], known: Definitions) -> Holdings:
    """With all that the sheets name or may evolve into. What it holds already stays as it is."""
    known |= held.known
    found: dict[tuple[str, str], Definition] = {}
    waiting: list[Definition] = [thing for sheet in sheets for thing in _named_by(sheet)]
    for thing in waiting:
        if reference_to(thing) not in found:
            found[reference_to(thing)] = thing
            keys = thing.evolves if isinstance(thing, Ability) else ()
            later = tuple(known.abilities[key] for key in keys if key in known.abilities)
            waiting += _named_by(known.equip(Character("", innate=later)))
    return replace(held, known=Definitions.of(found.values()) | held.known)


def _named_by(sheet: Character) -> list[Definition]:
    return [*held_by(sheet), *sheet.statuses_used, *sheet.creatures_used]


class Changes(NamedTuple):
    """How the Workshop differs from a campaign's copies."""

    sheets: list[Edited]
    changed: list[Definition]
    added: list[Definition]
    teams: Mapping[str, Team]  # the rivals in its encounters
    battlefields: Mapping[str, Battlefield]

    def into(self, held: Holdings) -> Holdings:
        teams = {key: (team.club, team.characters) for key, team in self.teams.items()}
        return replace(
            held,
            known=held.known | Definitions.of((*self.changed, *self.added)),
            teams=held.teams | teams,
            battlefields={**held.battlefields, **self.battlefields},
        )


def workshop_changes(campaign: Campaign, held: Holdings, workshop: Supplies) -> Changes:
    sources = {
        sheet.id: (team, sheet) for team in workshop.teams.values() for sheet in team.characters
    }
    teams = [sources[key][0] for key in campaign.members if key in sources]
    own = (thing for team in teams for thing in own_definitions(team).things())
    things = (workshop.known | Definitions.of(own)).things()
    copies = {reference_to(thing): thing for thing in held.known.things()}
    rivals = {key: workshop.teams[key] for key in held.teams if key in workshop.teams}
    return Changes(
        list(_sheet_changes(campaign, sources, workshop.known)),
        [thing for thing in things if copies.get(reference_to(thing), thing) != thing],
        [thing for thing in things if reference_to(thing) not in copies],
        {key: t for key, t in rivals.items() if (t.club, t.characters) != held.teams[key]},
        {k: b for k, b in workshop.battlefields.items() if held.battlefields.get(k, b) != b},
    )


def _originals(campaign: Campaign) -> dict[str, Character]:
    """Each sheet as it last came from the Workshop."""
    found: dict[str, Character] = {}
    for deed in (row.deed for row in campaign.rows if not row.struck):
        if isinstance(deed, TeamJoined):
            found |= {sheet.id: sheet for sheet in deed.characters}
        elif isinstance(deed, Edited) and deed.original:
            found[deed.character] = deed.original
    return found


def _sheet_changes(
    campaign: Campaign, sources: Mapping[str, tuple[Team, Character]], library: Definitions
) -> Iterator[Edited]:
    originals = _originals(campaign)
    for key, member in campaign.members.items():
        sheet, known, new = member.sheet, library, None
        if key in sources and key in originals:
            team, new = sources[key]
            known = library | own_definitions(team)
            sheet = _following(sheet, up_to_date(originals[key], known), up_to_date(new, known))
            others = [m.sheet.name for m in campaign.roster(member.team) if m is not member]
            if any(name_faults(sheet.name, others)):
                sheet = replace(sheet, name=member.sheet.name)
        sheet = up_to_date(sheet, known)
        if differences(member.sheet, sheet) or {*_named_by(member.sheet)} != {*_named_by(sheet)}:
            yield Edited(key, member.sheet, sheet, new)


def _following(sheet: Character, old: Character, new: Character) -> Character:
    """The Workshop's edit, on top of what the character has earned since."""
    after = edited(sheet, old, new)
    for number in NUMBERS:
        now, was, will = (getattr(each, number) for each in (sheet, old, new))
        if was != will and isinstance(now, int) and isinstance(was, int):
            after = improved(after, Raise(number, now - was)) or after
    return after
