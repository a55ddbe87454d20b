"""The encounters that a campaign's DM has prepared. A story's own are not among them."""

import secrets

from msgspec.structs import replace

from game.ai.simulator import Trial
from game.content.names import spare_name
from game.files.campaigns.autoplay import computers_game
from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.games import Plan, supplies_of
from game.files.campaigns.holdings import Holdings
from game.files.encounters import Encounter
from game.files.line_ups import Supplies, fielded
from game.files.typed import MAX_NAME, printable
from game.rules.match.position import Match
from game.text.encounters import rivals_title


def prepared(held: Holdings) -> dict[str, Encounter]:
    story = held.story
    return {k: each for k, each in held.encounters.items() if not (story and story.chapter(k))}


def fresh_key() -> str:
    """Never a deleted encounter's, whose results would then show as the new one's."""
    return f"encounter-{secrets.token_hex(6)}"


def with_prepared(held: Holdings, key: str, encounter: Encounter, supplies: Supplies) -> Holdings:
    """One with no name is called after its rivals. No two have the same."""
    name = " ".join(printable(encounter.name).split())
    name = (name or rivals_title(fielded(encounter.rivals, supplies), MAX_NAME))[:MAX_NAME].rstrip()
    taken = [each.name for other, each in prepared(held).items() if other != key]
    name = spare_name(name, taken) if name in taken else name
    return held.with_encounters({key: replace(encounter, name=name)}, supplies)


def without_prepared(held: Holdings, key: str) -> Holdings:
    return replace(held, encounters={k: each for k, each in held.encounters.items() if k != key})


def trial_of(folder: CampaignFolder, plan: Plan) -> Trial:
    """With the party's wounds, the lines and the features. Loading an arena raises `FileFault`."""
    opening, supplies = computers_game(folder, plan, "normal").moments[0].state, supplies_of(folder)
    position, rules = opening.position, plan.encounter.rules
    place = (
        position.arena
        if isinstance(position, Match)
        else supplies.battlefields[plan.encounter.place]
    )
    teams = fielded(plan.home, supplies), fielded(plan.encounter.rivals, supplies)
    return Trial(place, teams, ("normal", "normal"), rules.match, rules.combat, opening=opening)
