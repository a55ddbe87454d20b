"""Why a hint in a fight says what it does."""

from game.ai.combat.motives import Motive
from game.text.translation import _


def motive_text(motive: Motive) -> str:
    return {
        Motive.WIN: _("It wins the fight"),
        Motive.FINISH: _("It puts a rival out for good"),
        Motive.DOWN: _("It downs a rival"),
        Motive.INTERRUPT: _("It breaks their revival"),
        Motive.DAMAGE: _("It wears a rival down"),
        Motive.BREAK_COVER: _("It wears their cover down"),
        Motive.SUMMON: _("It brings help"),
        Motive.BOLSTER: _("It gives the team an edge"),
        Motive.HINDER: _("It sets the rivals back"),
        Motive.COUNTER: _("That is worth stopping"),
        Motive.REVIVE: _("It brings an ally back"),
        Motive.SAVE: _("It keeps a fighter standing"),
        Motive.HEAL: _("It helps a fighter last longer"),
        Motive.PROTECT: _("It guards against the next blow"),
        Motive.STRENGTHEN: _("The next attack will hit harder"),
        Motive.CHANNEL: _("That colour pays for the best abilities"),
        Motive.BUILD_ENERGY: _("It builds energy for later"),
        Motive.ADVANCE: _("They are needed in front"),
        Motive.RETREAT: _("They are safer behind"),
        Motive.KEEP_MANA: _("The mana will do more later"),
        Motive.NOTHING_BETTER: _("Nothing else is worth doing"),
        Motive.READY: _("The lines are sound"),
        Motive.MERCY: _("The fight is won"),
    }[motive]
