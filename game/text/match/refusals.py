"""Why something cannot be done in a match."""

from functools import cache

from game.content.field import FeatureKind
from game.content.statuses import MATCH_FORBIDDEN
from game.machine.prompts import Refusal
from game.rules.match.bonuses import forbidder
from game.rules.match.geometry import square_name
from game.rules.match.position import Match
from game.rules.match.reasons import FORBIDDEN, Why
from game.text.match import names
from game.text.misfits import misfit_text
from game.text.titles import title
from game.text.translation import _, language


def refusal_text(match: Match, refusal: Refusal) -> str:
    if not isinstance(refusal.reason, Why):
        return misfit_text(refusal, "" if refusal.who is None else match.sheet(refusal.who).name)
    said = _templates(language())[refusal.reason].format(
        sphere=names.held_sphere(match, refusal.who or 0)
        if refusal.reason is Why.MUST_HURL
        else "",
        player="" if refusal.who is None else match.players[refusal.who].sheet.name,
        square=square_name(refusal.square) if refusal.square else "",
        feet=refusal.number,
        number=refusal.number,
    )
    return _with_cause(match, refusal, said)


def _with_cause(match: Match, refusal: Refusal, said: str) -> str:
    for deed in MATCH_FORBIDDEN:
        if refusal.reason is FORBIDDEN[deed] and refusal.who is not None:
            cause = forbidder(match, match.players[refusal.who], deed)
            if isinstance(cause, FeatureKind):
                name = names.in_a_sentence(cause)
                return _("{refusal} They are standing in {feature}.").format(
                    refusal=said, feature=name
                )
            if cause:
                return _("{refusal} They have the trait {trait}.").format(
                    refusal=said, trait=title(cause)
                )
    return said


@cache
def _templates(_language: str) -> dict[Why, str]:
    return {
        Why.NO_SUCH_PLAYER: _("There is no such player."),
        Why.OTHER_TEAM: _("{player} plays for the other team."),
        Why.OWN_HALF_ONLY: _("{player} must start in their own half."),
        Why.OFF_FIELD: _("That square is off the field."),
        Why.NOT_OPEN: _("A wall, hoop or obstacle stands on {square}."),
        Why.OCCUPIED: _("{player} is standing on {square}."),
        Why.RESERVED: _("{square} is reserved for {player}’s self-pass."),
        Why.ALREADY_MOVED: _("{player} has already moved or stayed this turn."),
        Why.STOOD_UP: _("{player} spent this turn’s movement standing up."),
        Why.TOO_FAR: _("{square} is too far: {player}’s speed is {feet} ft."),
        Why.NO_PATH: _("{player} has no free way to {square} within {feet} ft."),
        Why.ALREADY_DECLARED: _("{player} already has an action this turn."),
        Why.ALREADY_CHANGED: _("{player} has already changed their action."),
        Why.FUMBLED: _("{player} fumbled last turn and has no action in this one."),
        Why.PRONE: _("{player} is prone."),
        Why.MUST_HURL: _("{sphere} has ignited: {player} must hurl it."),
        Why.NOT_IGNITED: _("Only an ignited sphere can be hurled."),
        Why.HURL_TOO_SHORT: _("A hurl must go as far as possible, which is {feet} ft."),
        Why.CANNOT_DASH: _("{player} cannot dash."),
        Why.CANNOT_PASS: _("{player} cannot pass."),
        Why.CANNOT_SHOOT: _("{player} cannot shoot."),
        Why.SQUARE_NOT_ADJACENT: _("{square} is not adjacent to {player}."),
        Why.NOT_ADJACENT: _("{player} is not adjacent."),
        Why.EMPTY_HANDED: _("{player} holds no sphere."),
        Why.HANDS_FULL: _("{player} is holding a sphere."),
        Why.SPHERE_LEFT: _("The sphere has left {player}’s hands."),
        Why.NOT_A_TEAM_MATE: _("A pass must go to a team-mate, not to {player}."),
        Why.NOT_A_RIVAL: _("{player} is not a rival."),
        Why.OUT_OF_RANGE: _("{square} is out of range: a pass reaches {feet} ft."),
        Why.LINE_BLOCKED: _("The line is blocked at {square}."),
        Why.RIVAL_HALF_ONLY: _("{player} must be in the rivals’ half to shoot."),
        Why.MARKED: _("{player} is adjacent, and a marked player cannot shoot."),
        Why.POWER_RANGE: _("A power shot must come from less than {feet} ft."),
        Why.NO_LOOSE_SPHERE: _("There is no loose sphere on {square}."),
        Why.NO_RIVAL_ADJACENT: _("No rival is adjacent to {player}."),
        Why.NO_TEAM_MATE: _("{player} has no team-mate to pass to."),
        Why.NO_SPHERE_IN_REACH: _("No loose sphere is within 5 ft of {player}."),
        Why.NO_FREE_SQUARE: _("No square beside {player} is free."),
        Why.NO_DM: _("That needs a DM at the table."),
        Why.NO_SPHERE_THERE: _("There is no sphere on {square}."),
        Why.TWO_FEATURES: _("Only one feature fits on {square}."),
        Why.FEATURE_ON_PLAYER: _("A feature that blocks cannot appear on {player}, at {square}."),
        Why.FEATURE_ON_SPHERE: _("A feature that blocks cannot appear on the sphere at {square}."),
        Why.FIELD_SEALED: _("That would leave no walk between the two spawn squares."),
        Why.NO_BRAWLS_LEFT: _("This team has no brawl left. The house rules allow: {number}."),
        Why.NO_BRAWL_NOW: _("A brawl starts during movement, or as the result of an other action."),
        Why.ONE_SIDED_BRAWL: _("A brawl needs someone from each team."),
        Why.NO_SUCH_KIND: _("This game has no such feature or sphere. Add it first."),
        Why.NO_FEATURE_THERE: _("There is no feature on {square}."),
        Why.NO_TEAM_CHANGE_NOW: _("Players come and go between actions, not in the middle of one."),
        Why.LAST_PLAYER: _("{player} is the last of their team. Bring someone on first."),
        Why.TEAM_FULL: _("A team has at most {number} players on the field."),
    }
