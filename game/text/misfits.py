"""The refusals that the machine makes in any game."""

from game.machine.prompts import Misfit, Refusal
from game.text.translation import _


def misfit_text(refusal: Refusal) -> str:
    return {
        Misfit.GAME_OVER: _("The game is over."),
        Misfit.NOT_NOW: _("That cannot be done at this moment."),
        Misfit.NO_SUCH_FACE: _("The result must be from 1 to {number}."),
    }[Misfit(refusal.reason)].format(number=refusal.number)
