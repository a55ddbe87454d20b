"""M5 and M6: declaring actions and changing them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import repeat
from operator import attrgetter
from typing import Any

from msgspec import Struct

from game.machine.prompts import NOT_NOW, Answer, Done, Prompt, Refusal
from game.machine.sides import Side, other
from game.machine.state import Step, Table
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
from game.rules.match.movement import legal_dashes
from game.rules.match.position import Match, Player
from game.rules.match.reasons import Why
from game.rules.match.team_prompt import TeamPrompt
from game.rules.rulings import Deny

_WITH_A_SPHERE = tuple(kind for kind in RULES if kind not in (PickUp, Hurl, Other))
_WITHOUT = tuple(kind for kind in RULES if kind not in (*THROWS, Other))


class Declare(Answer, frozen=True, tag="declare"):
    player: PlayerId
    action: Action


def _lead_refusal(match: Match, action: Action) -> Refusal | None:
    """M10: the dash that a lead pass declares must be legal too."""
    if isinstance(action, Pass) and action.lead:
        return action_refusal(match, action.receiver, Dash(action.lead))
    return None


def declaration_refusal(match: Match, who: PlayerId, action: Action) -> Refusal | None:
    return action_refusal(match, who, action) or _lead_refusal(match, action)


def legal_actions(match: Match, who: PlayerId) -> list[Action]:
    player, ignited = match.players[who], match.ignited(who)
    actions: list[Action] = [] if ignited else [Wait()]
    if unable_refusal(match, who):
        return actions
    for kind in (Hurl,) if ignited else _WITH_A_SPHERE if player.holds else _WITHOUT:
        if kind is Dash:
            # Most actions are dashes, so they are listed without trying each.
            actions += legal_dashes(match, who)
            continue
        if kind is Brawl and not match.rules.brawls:
            continue
        rule = RULES[kind]
        for action in rule.candidates(match, who):
            if not (rule.refusal(match, who, action) or _lead_refusal(match, action)):
                actions.append(action)
    return actions


def _all_but(kind: type[Struct], *left_out: str) -> Callable[[Any], object]:
    return attrgetter(*(name for name in kind.__struct_fields__ if name not in left_out))


# What is legal does not depend on what has been declared.
_SETTING, _STANCE = _all_but(Match, "players"), _all_but(Player, "action", "changed")


@lru_cache(maxsize=8)
def _known_declarations(*_position: object) -> dict[PlayerId, list[Declare]]:
    """Filled in as players are asked, and used again by each prompt until someone acts."""
    return {}


def declare(match: Match, who: PlayerId, action: Action) -> Match:
    if isinstance(action, Pass) and action.lead:
        match = match.with_player(action.receiver, action=Dash(action.lead))
    return match.with_player(who, action=action, released=False)


class ActionPrompt(TeamPrompt[Declare | Done], frozen=True):
    def spent(self, match: Match, who: PlayerId) -> Refusal | None:
        """Why a player of this team has no say left at this prompt."""
        raise NotImplementedError

    def answers(self, match: Match) -> Sequence[Declare | Done]:
        found: list[Declare | Done] = [] if self._hurl_owed(match) else [Done()]
        known = _known_declarations(_SETTING(match), *map(_STANCE, match.players))
        for who in self.pending(match):
            if who not in known:
                known[who] = [*map(Declare, repeat(who), legal_actions(match, who))]
            found += known[who]
        return found

    def refusal(self, match: Match, answer: Answer) -> Refusal | None:
        if isinstance(answer, Done):
            return self._hurl_owed(match)
        if not isinstance(answer, Declare):
            return NOT_NOW
        who = answer.player
        return (
            self.stranger(match, who)
            or self.spent(match, who)
            or declaration_refusal(match, who, answer.action)
        )

    def _hurl_owed(self, match: Match) -> Refusal | None:
        for who, player in enumerate(match.players):
            if (
                player.heat
                and player.side == self.side
                and not player.action
                and match.ignited(who)
            ) and not self.spent(match, who):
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
        return [
            who
            for who, player in enumerate(match.players)
            if player.side == self.side
            and player.action is None
            and not (player.prone or player.idle_turn == match.turn)
        ]

    def spent(self, match: Match, who: PlayerId) -> Refusal | None:
        if match.players[who].action is not None:
            return Refusal(Why.ALREADY_DECLARED, who)
        return unable_refusal(match, who)


class Changing(ActionPrompt, frozen=True, tag="changing"):
    def pending(self, match: Match) -> list[PlayerId]:
        return [
            who
            for who, player in enumerate(match.players)
            if player.side == self.side
            and not (player.changed or player.prone or player.idle_turn == match.turn)
        ]

    def spent(self, match: Match, who: PlayerId) -> Refusal | None:
        if match.players[who].changed:
            return Refusal(Why.ALREADY_CHANGED, who)
        return unable_refusal(match, who)


class Declaration(Step, frozen=True, tag="declaration"):
    side: Side

    def run(self, match: Match, table: Table) -> Match:
        prompt = Declaring(self.side)
        pending = prompt.pending(match)
        if not pending:
            return match
        answer = table.ask(prompt)
        if isinstance(answer, Done):
            for who in pending:
                match = match.with_player(who, action=Wait())
            return match
        table.tell(Declared(answer.player, answer.action))
        table.then(self)
        return declare(match, answer.player, answer.action)


class Changes(Step, frozen=True, tag="changes"):
    side: Side
    any_stands: bool = False

    def run(self, match: Match, table: Table) -> Match:
        prompt = Changing(self.side)
        answer = table.ask(prompt) if prompt.pending(match) else Done()
        if isinstance(answer, Declare):
            consent = Consent(answer.player, answer.action, self.any_stands)
            match = match.with_player(answer.player, changed=True)
            if not match.dm:
                return consent.run(match, table)
            table.then(consent)
            return match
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
        stands = not match.dm or isinstance(table.ask(Consenting(who, action)), Done)
        table.tell(Declared(who, action, change=True) if stands else ChangeRefused(who, action))
        table.then(Changes(match.side(who), self.any_stands or stands))
        return declare(match, who, action) if stands else match
