"""A half-made choice: who is selected, which kind of action is armed, and what a click would do."""

from collections import defaultdict
from functools import cached_property

from game.machine.prompts import Answer, Refusal
from game.machine.state import State, legal_answers, refusal
from game.rules.match.actions import Action, Dash, Other, Pass, PickUp, PlayerId, Wait
from game.rules.match.choices import VERBS, Choice, Verb, aim, choice
from game.rules.match.declaration import ActionPrompt, Declare
from game.rules.match.geometry import Square
from game.rules.match.kick_off import Place, Placing
from game.rules.match.movement import Move, Moving, paths
from game.rules.match.position import Match
from game.rules.match.shooting import target_hoop
from game.rules.match.team_prompt import TeamPrompt


class Selection:
    def __init__(
        self,
        state: State[Match],
        waiting: list[PlayerId],
        player: PlayerId | None = None,
        verb: Verb | None = None,
    ) -> None:
        self.state, self.match = state, state.position
        self.prompt = state.prompt if isinstance(state.prompt, TeamPrompt) else None
        self.pending = waiting if self.prompt else []
        self.player = player if player in self.pending else next(iter(self.pending), None)
        self.verb = verb
        self.menu_at: Square | None = None  # where a click could mean several actions

    def following(self) -> PlayerId | None:
        """The next pending player after the selected one, going round."""
        later = [who for who in self.pending if self.player is not None and who > self.player]
        return next(iter(later + self.pending), None)

    @cached_property
    def choices(self) -> dict[Verb, Choice]:
        if self.player is None or not isinstance(self.prompt, ActionPrompt):
            return {}
        return {verb: choice(self.match, self.player, verb) for verb in VERBS}

    @cached_property
    def targets(self) -> dict[Square, list[Answer]]:
        who = self.player
        if who is None:
            return {}
        if isinstance(self.prompt, Moving):
            return {square: [Move(who, square)] for square in paths(self.match, who)}
        if isinstance(self.prompt, Placing):
            places = (a for a in legal_answers(self.state) if isinstance(a, Place))
            return {place.at: [place] for place in places if place.player == who}
        found: dict[Square, list[Answer]] = defaultdict(list)
        for action in self.choices[self.verb].legal if self.verb else self._direct_actions():
            found[aim(self.match, who, action)].append(Declare(who, action))
        return dict(found)

    def _direct_actions(self) -> list[Action]:
        """With no kind armed, a square means its obvious action, so that most take one click."""
        actions = [action for each in self.choices.values() for action in each.legal]
        spheres = {action.square for action in actions if isinstance(action, PickUp)}
        return [
            action
            for action in actions
            if not isinstance(action, Wait | Other)
            and not (isinstance(action, Pass) and action.lead)
            and not (isinstance(action, Dash) and action.to in spheres)
        ]

    def why_not(self, square: Square) -> Refusal | None:
        """Why the selected player can do nothing with a square that is not a target."""
        who = self.player
        if who is None or square in self.targets:
            return None
        if isinstance(self.prompt, Moving):
            return refusal(self.state, Move(who, square))
        if isinstance(self.prompt, Placing):
            return refusal(self.state, Place(who, square))
        if self.verb == "dash":
            return refusal(self.state, Declare(who, Dash(square)))
        if self.verb is None and square == target_hoop(self.match, who):
            return self.choices["shoot"].why_not
        verbs: tuple[Verb, ...] = (self.verb,) if self.verb else ("pass", "dash", "pick-up")
        for verb in verbs:
            for action, why_not in self.choices[verb].refused.items():
                leads = isinstance(action, Pass) and action.lead and not self.verb
                if aim(self.match, who, action) == square and not leads:
                    return why_not
        return None
