"""A story's flaws and rewards in words."""

from game.campaign.plot import Flaw
from game.campaign.story import Reward
from game.text.campaign.names import boon_name
from game.text.titles import title
from game.text.translation import _


def flaw_text(flaw: Flaw) -> str:
    return {
        "unreached": _("Nothing leads from the start to “{chapter}”."),
        "endless": _("No ending can be reached from “{chapter}”."),
        "captive": _("The captive taken in “{chapter}” is never freed."),
    }[flaw.kind].format(chapter=flaw.chapter.title)


def event_names() -> dict[str, str]:
    """By the field of `Reward`."""
    return {
        "captures": _("One of the party is captured"),
        "frees": _("Captives are freed"),
        "rest": _("The party rests"),
    }


def reward_summary(reward: Reward) -> str:
    joining = (_("{name} joins").format(name=title(sheet)) for sheet in reward.recruits)
    events = (name for key, name in event_names().items() if getattr(reward, key))
    return " · ".join((*map(boon_name, reward.boons), *joining, *events))
