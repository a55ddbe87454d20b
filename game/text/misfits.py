"""The refusals that the machine makes in any game."""

from game.machine.prompts import Misfit, Refusal
from game.text.translation import _


def misfit_text(refusal: Refusal, name: str = "") -> str:
    return {
        Misfit.GAME_OVER: _("The game is over."),
        Misfit.NOT_NOW: _("That cannot be done at this moment."),
        Misfit.NO_SUCH_FACE: _("The result must be from 1 to {number}."),
        Misfit.NO_DM: _("That needs a DM at the table."),
        Misfit.NO_OPPONENT: _("Pick who contests it."),
        Misfit.TOO_LOW: _("It cannot be less than {number}."),
        Misfit.TOO_HIGH: _("It cannot be more than {number}."),
        Misfit.ANOTHER_SEATS: _("Someone else plays {name}."),
        Misfit.ANOTHER_TEAMS: _("That is for the other team to say."),
        Misfit.COMPUTERS: _("The computer plays {name}."),
        Misfit.DM_ONLY: _("That is for the DM to say."),
        Misfit.NOT_ASKED: _("This window is not waiting for that seat."),
        Misfit.PROMPT_PASSED: _("That moment has passed."),
        Misfit.RIVALS_FIRST: _("The other team answers this window first."),
    }[Misfit(refusal.reason)].format(number=refusal.number, name=name)
