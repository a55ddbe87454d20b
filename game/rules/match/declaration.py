"""M5 and M6: declaring actions and changing them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.machine.prompts import NOT_NOW, Answer, Done, Prompt, Refusal
from game.machine.sides import Side, other
from game.machine.state import Decision, Step, Table
from game.rules.match.action_rules import RULES, action_refusal
from game.rules.match.actions import (
    THROWS,
    Action,
    Brawl,
    Dash,
    Hurl,
    Other,
    Pass,
    PickUp,
    PlayerId,
    Wait,
)
from game.rules.match.events import ChangeRefused, Declared
from game.rules.match.geometry import Square
from game.rules.match.movement import legal_dashes_as
from game.rules.match.passing import passes_in_range
from game.rules.match.position import Match
from game.rules.match.reasons import Why
from game.rules.match.team_prompt import TeamPrompt
from game.rules.rulings import Deny

_WAIT = Wait()
_WITH_A_SPHERE = tuple(kind for kind in RULES if kind not in (PickUp, Hurl, Other))
_WITHOUT = tuple(kind for kind in RULES if kind not in (*THROWS, Other))


class Declare(Answer, frozen=True, tag="declare"):
    player: PlayerId
    action: Action


def _lead_refusal(match: Match, action: Action) -> Refusal | None:
    """M10: the dash that a lead pass declares must be legal too."""
    if type(action) is Pass and action.lead:
        return action_refusal(match, action.receiver, Dash(action.lead))
    return None


def declaration_refusal(match: Match, who: PlayerId, action: Action) -> Refusal | None:
    return action_refusal(match, who, action) or _lead_refusal(match, action)


def legal_actions(match: Match, who: PlayerId) -> list[Action]:
    return [each.action for each in _declarations(match, who)]


def _declarations(match: Match, who: PlayerId) -> list[Declare]:
    player, ignited = match.players[who], match.ignited(who)
    found = [] if ignited else [Declare(who, _WAIT)]
    if unable_refusal(match, who):
        return found
    for kind in (Hurl,) if ignited else _WITH_A_SPHERE if player.holds else _WITHOUT:
        if kind is Dash:
            # Most actions are dashes, so they are listed without trying each.
            found += legal_dashes_as(_declared_dash, match, who)
        elif kind is not Brawl or match.rules.brawls:
            rule = RULES[kind]
            for action in (passes_in_range if kind is Pass else rule.candidates)(match, who):
                if not (rule.refusal(match, who, action) or _lead_refusal(match, action)):
                    found.append(Declare(who, action))
    return found


def _declared_dash(who: PlayerId, to: Square) -> Declare:
    return Declare(who, Dash(to))


class _Listed:
    """The declarations found so far. They hold from the first one until someone acts."""

    _latest: tuple[object, dict[PlayerId, list[Declare]]] = None, {}

    def of(self, match: Match) -> dict[PlayerId, list[Declare]]:
        stances = [
            (each.sheet, each.side, each.at, each.holds, each.heat, each.prone, each.idle_turn)
            for each in match.players
        ]
        basis = stances, match.terrain, match.rules, match.spheres, match.turn, match.brawlers
        latest = self._latest
        if basis != latest[0]:
            latest = self._latest = basis, {}
        return latest[1]


_LISTED = _Listed()


def declare(match: Match, who: PlayerId, action: Action) -> Match:
    if type(action) is Pass and action.lead:
        match = match.with_player(action.receiver, action=Dash(action.lead))
    return match.having(who, replace(match.players[who], action=action, released=False))


class ActionPrompt(TeamPrompt[Declare | Done], frozen=True):
    def spent(self, match: Match, who: PlayerId) -> Refusal | None:
        """Why a player of this team has no say left at this prompt."""
        raise NotImplementedError

    def answers(self, match: Match) -> Sequence[Declare | Done]:
        found: list[Declare | Done] = [] if self._hurl_owed(match) else [Done()]
        known = _LISTED.of(match)
        for who in self.pending(match):
            if who not in known:
                known[who] = _declarations(match, who)
            found += known[who]
        return found

    def refusal(self, match: Match, answer: Answer) -> Refusal | None:
        if type(answer) is not Declare:
            return self._hurl_owed(match) if isinstance(answer, Done) else NOT_NOW
        who = answer.player
        return (
            self.stranger(match, who)
            or self.spent(match, who)
            or declaration_refusal(match, who, answer.action)
        )

    def _hurl_owed(self, match: Match) -> Refusal | None:
        for who, player in enumerate(match.players):
            if not player.heat or player.side != self.side or player.action:
                continue
            if match.ignited(who) and not self.spent(match, who):
                return Refusal(Why.MUST_HURL, who)
        return None


def unable_refusal(match: Match, who: PlayerId) -> Refusal | None:
    """Why a player has no action at all in this turn."""
    player = match.players[who]
    if player.idle_turn == match.turn:
        return Refusal(Why.FUMBLED, who)
    return Refusal(Why.PRONE, who) if player.prone else None


class Declaring(ActionPrompt, frozen=True, tag="declaring"):
    def pending(self, match: Match) -> list[PlayerId]:
        found = []
        for who, player in enumerate(match.players):
            if (
                player.side == self.side
                and player.action is None
                and not player.prone
                and player.idle_turn != match.turn
            ):
                found.append(who)
        return found

    def spent(self, match: Match, who: PlayerId) -> Refusal | None:
        if match.players[who].action is not None:
            return Refusal(Why.ALREADY_DECLARED, who)
        return unable_refusal(match, who)


class Changing(ActionPrompt, frozen=True, tag="changing"):
    def pending(self, match: Match) -> list[PlayerId]:
        found = []
        for who, player in enumerate(match.players):
            if player.side == self.side and not (
                player.changed or player.prone or player.idle_turn == match.turn
            ):
                found.append(who)
        return found

    def spent(self, match: Match, who: PlayerId) -> Refusal | None:
        if match.players[who].changed:
            return Refusal(Why.ALREADY_CHANGED, who)
        return unable_refusal(match, who)


class Declaration(Decision, frozen=True, tag="declaration"):
    side: Side

    def prompt(self, match: Match) -> Declaring | None:
        prompt = Declaring(self.side)
        return prompt if prompt.pending(match) else None

    def answered(self, match: Match, table: Table, prompt: Declaring, answer: Answer) -> Match:
        if type(answer) is not Declare:
            for who in prompt.pending(match):
                match = match.with_player(who, action=_WAIT)
            return match
        table.tell(Declared(answer.player, answer.action))
        table.then(self)
        return declare(match, answer.player, answer.action)


class Changes(Decision, frozen=True, tag="changes"):
    side: Side
    any_stands: bool = False

    def prompt(self, match: Match) -> Changing | None:
        prompt = Changing(self.side)
        return prompt if prompt.pending(match) else None

    def answered(self, match: Match, table: Table, prompt: Changing, answer: Answer) -> Match:
        if type(answer) is not Declare:
            return self.run(match, table)
        who, action = answer.player, answer.action
        match = match.having(who, replace(match.players[who], changed=True))
        if not match.dm:
            return _change(match, table, who, action)
        table.then(Consent(who, action, self.any_stands))
        return match

    def run(self, match: Match, table: Table) -> Match:
        if self.any_stands and (match.dm or self.side == match.order[0]):
            table.then(Changes(other(self.side)))
            for who in match.team(other(self.side)) if match.dm else ():
                match = match.with_player(who, changed=False)
        return match


class Consenting(Prompt[Done | Deny], frozen=True, tag="consenting"):
    """The DM allows a change with `Done`. The earlier action is still the player's."""

    player: PlayerId
    action: Action

    def answers(self, match: Match) -> Sequence[Done | Deny]:
        return Done(), Deny()

    def refusal(self, match: Match, answer: Answer) -> Refusal | None:
        return None if isinstance(answer, Done | Deny) else NOT_NOW


class Consent(Step, frozen=True, tag="consent"):
    player: PlayerId
    action: Action
    any_stands: bool

    def run(self, match: Match, table: Table) -> Match:
        who, action = self.player, self.action
        if not match.dm or isinstance(table.ask(Consenting(who, action)), Done):
            return _change(match, table, who, action)
        table.tell(ChangeRefused(who, action))
        table.then(Changes(match.side(who), self.any_stands))
        return match


def _change(match: Match, table: Table, who: PlayerId, action: Action) -> Match:
    table.tell(Declared(who, action, change=True))
    table.then(Changes(match.players[who].side, any_stands=True))
    return declare(match, who, action)
