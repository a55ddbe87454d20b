"""A story's flaws in words."""

from game.campaign.plot import Flaw
from game.text.translation import _


def flaw_text(flaw: Flaw) -> str:
    return {
        "unreached": _("Nothing leads from the start to “{chapter}”."),
        "endless": _("No ending can be reached from “{chapter}”."),
        "captive": _("The captive taken in “{chapter}” is never freed."),
    }[flaw.kind].format(chapter=flaw.chapter.title)
