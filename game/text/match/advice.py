"""Why the computer would do something in a match, in a few words."""

from game.ai.match.motives import Motive
from game.text.translation import _


def motive_text(motive: Motive) -> str:
    return {
        Motive.LINE_UP: _("One fetches the sphere, and the rest start forward."),
        Motive.READY: _("The team is well placed."),
        Motive.FETCH: _("Go for the loose sphere."),
        Motive.ADVANCE: _("Carry the sphere towards the hoop."),
        Motive.EVADE: _("Keep the sphere out of the rivals’ reach."),
        Motive.FIND_SHOT: _("There is a good shot from there."),
        Motive.SCORE: _("The shot is worth taking."),
        Motive.BEAT_CLOCK: _("Time is running out."),
        Motive.PASS: _("A team-mate is better placed."),
        Motive.LEAD: _("A team-mate can run onto it."),
        Motive.COOL: _("Pass the fire sphere before it ignites."),
        Motive.HURL: _("The sphere has ignited, and must go."),
        Motive.SLIP_PAST: _("Slip past the marker."),
        Motive.SUPPORT: _("Back up the carrier."),
        Motive.USE_AID: _("That square helps whoever stands on it."),
        Motive.MARK: _("A marked rival cannot shoot."),
        Motive.GUARD: _("A guarded hoop is harder to hit."),
        Motive.CHASE: _("Close in on the carrier."),
        Motive.WIN_SPHERE: _("Take the sphere off them."),
        Motive.CLEAR: _("Clear the marker away from the carrier."),
        Motive.HINDER: _("Put a rival out of the play."),
        Motive.BRAWL: _("The odds in a brawl are good."),
        Motive.HOLD: _("Nothing better is on offer."),
        Motive.NO_CHANGE: _("The declared actions are still the best."),
    }[motive]
