"""Changing the story of a campaign that is under way."""

from msgspec.structs import replace

from game.files.campaigns.folder import CampaignFolder
from game.files.campaigns.games import supplies_of
from game.files.campaigns.holdings import Holdings
from game.files.campaigns.story_file import StoryBook
from game.files.line_ups import Supplies, library_supplies


def held_book(held: Holdings) -> StoryBook:
    assert held.story
    games = (each.id for each in held.story.chapters if not each.choices)
    return StoryBook(held.story, {key: held.encounters[key] for key in games})


def writing_supplies(folder: CampaignFolder) -> Supplies:
    """The library's, except where the campaign has its own copy."""
    library, own = library_supplies(), supplies_of(folder)
    return library._replace(
        teams={
            **library.teams,
            **{key: team for key, team in own.teams.items() if team.characters},
        },
        battlefields={**library.battlefields, **own.battlefields},
        known=library.known | own.known,
    )


def with_book(held: Holdings, book: StoryBook, supplies: Supplies) -> Holdings:
    """Encounters that are no chapter's stay."""
    old = held_book(held).encounters
    others = {key: each for key, each in held.encounters.items() if key not in old}
    return replace(held, story=book.story, encounters=others).with_encounters(
        book.encounters, supplies
    )
