"""M3 and M18: the field changes, and with a DM the rolled set is only a proposal."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.machine.prompts import NOT_NOW, Answer, Done, Prompt, Refusal
from game.machine.state import Step, Table
from game.rules.match.events import FieldChanged
from game.rules.match.features import features_refusal, roll_features
from game.rules.match.position import Feature, Match


class Reroll(Answer, frozen=True, tag="reroll"):
    pass


class Repaint(Answer, frozen=True, tag="repaint"):
    features: tuple[Feature, ...]


class Proposing(Prompt[Done | Reroll | Repaint], frozen=True, tag="proposing"):
    features: tuple[Feature, ...]

    def answers(self, match: Match) -> Sequence[Done | Reroll | Repaint]:
        return [*[Done()] * (not self.refusal(match, Done())), Reroll(), Repaint(())]

    def refusal(self, match: Match, answer: Answer) -> Refusal | None:
        if isinstance(answer, Done | Repaint):
            return features_refusal(
                match, (answer if isinstance(answer, Repaint) else self).features
            )
        return None if isinstance(answer, Reroll) else NOT_NOW


class FieldChange(Step, frozen=True, tag="field-change"):
    attempt: int = 0

    def run(self, match: Match, table: Table) -> Match:
        features = roll_features(match, table, self.attempt)
        if features or match.terrain.features:
            table.then(Proposal(features, self.attempt))
        return match


class Proposal(Step, frozen=True, tag="proposal"):
    features: tuple[Feature, ...]
    attempt: int

    def run(self, match: Match, table: Table) -> Match:
        answer = table.ask(Proposing(self.features)) if match.dm else Done()
        if isinstance(answer, Repaint):
            table.then(Proposal(answer.features, self.attempt))
        # A DM may have moved someone into the set, and then left the table.
        elif isinstance(answer, Reroll) or features_refusal(match, self.features):
            table.then(FieldChange(self.attempt + 1))
        else:
            table.tell(FieldChanged(self.features))
            return replace(match, terrain=match.terrain.with_features(self.features))
        return match
