"""What a campaign's boons, standings and stories are called."""

from game.campaign.boons import Boon, Experience, Learn, Raise, Trait
from game.campaign.charter import MAX_ROSTER, Number
from game.campaign.ledger import Standing
from game.campaign.state import Void
from game.campaign.story import Story
from game.text.titles import title
from game.text.translation import _, pgettext


def told(story: Story | None, text: str) -> str:
    """A title or passage of a story. Only the game's own stories are translated."""
    return pgettext("story", text) if text and story and story.bundled else text


def number_name(number: Number) -> str:
    return {
        "endurance": _("Endurance"),
        "strength": _("STR"),
        "dexterity": _("DEX"),
        "resilience": _("Resilience"),
        "damage": _("Damage"),
    }[number]


def boon_name(boon: Boon) -> str:
    match boon:
        case Raise(number, by):
            return f"{by:+} {number_name(number)}"
        case Learn(ability, _carrier, old):
            if old:
                return _("{old} becomes {new}").format(old=title(old), new=title(ability))
            return title(ability)
        case Trait(trait):
            return title(trait)
        case Experience(points):
            return _("{points} experience").format(points=f"{points:+}")


def standing_name(standing: Standing) -> str:
    return {
        "ready": pgettext("standing", "Ready"),
        "captured": pgettext("standing", "Captured"),
        "dead": pgettext("standing", "Dead"),
    }[standing]


def void_text(why: Void) -> str:
    return {
        Void.NOBODY: _("That character or team is not in the campaign."),
        Void.NOT_EARNED: _("That level has not been earned, or its choice is already made."),
        Void.CANNOT_TAKE: _("The sheet has that already, or has no room for it."),
        Void.ROSTER_FULL: _("A roster holds {most} at most.").format(most=MAX_ROSTER),
        Void.COUNTED: _("This game is already in the campaign."),
        Void.NOT_SCHEDULED: _("That fixture or chapter is not the one that is due."),
    }[why]
