"""A half-made choice: whose hand is shown, what is armed, and what a click would do."""

from collections.abc import Collection
from functools import cached_property

from msgspec.structs import replace

from game.content.abilities import Ability, Mana
from game.content.definitions import Definitions
from game.content.statuses import Status
from game.machine.prompts import Misfit, Refusal
from game.machine.sides import Side
from game.machine.state import State
from game.rules.combat import casting, mana
from game.rules.combat.acting import Acting
from game.rules.combat.choices import Choice, Option, choice, target_of
from game.rules.combat.commands import Cast, Command, Revive, UseInnate
from game.rules.combat.forming import Forming
from game.rules.combat.position import Fight, FighterId, Target
from game.rules.combat.reasons import Why
from game.rules.combat.stack import Responding
from game.text.combat.log import known_in
from game.text.combat.refusals import refusal_text, short_refusal
from game.text.definitions import deed_name
from game.text.titles import title
from game.text.translation import _

_MOST_PAYMENTS = 60
_ENDLESS = 10**6


class Selection:
    def __init__(
        self,
        state: State[Fight],
        computers: Collection[FighterId],
        waiting: list[FighterId],
        fighter: FighterId | None = None,
        option: Option | None = None,
    ) -> None:
        self.state, self.fight, self.prompt = state, state.position, state.prompt
        casters = self._casters()
        self.casters = [who for who in casters if who not in computers]
        self.waiting = waiting
        asked = (waiting or casters) if isinstance(self.prompt, Responding) else []
        if isinstance(self.prompt, Forming):
            asked = self.prompt.pending(self.fight)
        self.fighter = next(f for f in (fighter, *asked, self.fight.turn.active) if f is not None)
        self.can_cast = self.fighter in casters
        self.is_computers = self.fighter in computers
        self.side: Side | None = getattr(self.prompt, "side", None)  # the team that is asked
        self.option = option
        self.veiled: frozenset[FighterId] = frozenset()  # as on the stage
        self.x = self.fight.fighters[self.fighter].energy
        self.payment = 0  # an index into `payments`
        self._choices: dict[Option, Choice] = {}

    @cached_property
    def known(self) -> Definitions:
        return known_in(self.fight)

    @property
    def seen(self) -> Fight:
        """For previews: the veiled have endurance without end, so no result gives theirs away."""
        fight = self.fight
        for who, fighter in enumerate(fight.fighters):
            if who in self.veiled and fighter.standing:
                sheet = replace(fighter.sheet, endurance=_ENDLESS)
                fight = fight.with_fighter(who, sheet=sheet, endurance=_ENDLESS * 9 // 10)
            elif fighter.hidden and who not in self.veiled:
                fight = fight.with_fighter(who, hidden=False)
        return fight

    def _casters(self) -> list[FighterId]:
        if isinstance(self.prompt, Responding):
            return self.prompt.everyone(self.fight)
        sides = self.prompt.teams if isinstance(self.prompt, Acting) else ()
        return [who for side in sides for who in casting.responders(self.fight, side)]

    def choice(self, option: Option) -> Choice:
        if self.is_computers:
            return Choice([], {}, Refusal(Misfit.COMPUTERS, self.fighter))
        if option not in self._choices:
            self._choices[option] = choice(self.state, self.fighter, option)
        return self._choices[option]

    def _forbidding(self, why_not: Refusal, option: Option) -> Status | None:
        bearing = (
            self.fight.fighters[self.fighter].bearing if why_not.reason is Why.FORBIDDEN else ()
        )
        return next((status for status in bearing if option.kind in status.forbids), None)

    def explain(self, why_not: Refusal, option: Option | None) -> str:
        """A refusal of that option, or of a click on a rival, with the status behind it."""
        option = option or Option("attack")
        if status := self._forbidding(why_not, option):
            return _("{status}: {fighter} cannot {deed}.").format(
                status=title(status),
                fighter=self.fight.sheet(self.fighter).name,
                deed=deed_name(option.kind),
            )
        return refusal_text(self.fight, why_not)

    def in_short(self, option: Option) -> str | None:
        """Why it is out, in a few words or none; `None` if it is not out."""
        if not (why_not := self.choice(option).why_not):
            return None
        status = self._forbidding(why_not, option)
        return title(status) if status else short_refusal(why_not)

    def ability(self, option: Option | None) -> Ability | None:
        sheet = self.fight.sheet(self.fighter)
        if option is None or option.kind not in ("cast", "innate"):
            return None
        return (sheet.knows if option.kind == "cast" else sheet.innate)[option.ability]

    def payments(self, option: Option | None) -> list[Mana]:
        ability = self.ability(option)
        if not (option and ability and ability.cost and self.choice(option).legal):
            return []
        return mana.payments(self.fight.fighters[self.fighter].mana, ability.cost, _MOST_PAYMENTS)

    def picks_x(self, option: Option | None) -> bool:
        ability = self.ability(option)
        energy = self.fight.fighters[self.fighter].energy
        return ability is not None and ability.energy == "-X" and energy > 1

    def at_once(self, option: Option) -> Command | None:
        """What a button does by itself, when there is nothing to pick."""
        legal = self.choice(option).legal
        if len(legal) != 1 or self.picks_x(option) or len(self.payments(option)) > 1:
            return None
        only, side = legal[0], self.fight.side
        # Raising a rival is allowed, but is seldom what the click meant.
        return (
            None if isinstance(only, Revive) and side(only.patient) != side(self.fighter) else only
        )

    def tuned(self, command: Command) -> Command:
        """With the X and the mana that the player has picked."""
        if isinstance(command, UseInnate) and command.x:
            return replace(command, x=self.x)
        if isinstance(command, Cast) and self.payment:
            return replace(command, payment=self.payments(self.option)[self.payment])
        return command

    @property
    def untargeted(self) -> Command | None:
        """The armed ability, if it waits only to be confirmed."""
        legal = self.choice(self.option).legal if self.ability(self.option) and self.option else []
        return self.tuned(legal[0]) if legal and target_of(legal[0]) is None else None

    @cached_property
    def _direct(self) -> list[Command]:
        """With nothing armed, a rival means an attack and a downed ally a revival."""
        side = self.fight.side(self.fighter)
        revivals = self.choice(Option("revive")).legal
        ours = [each for each in revivals if self.fight.side(target_of(each) or 0) == side]
        return [*ours, *self.choice(Option("attack")).legal]

    def targets(self, option: Option | None) -> dict[Target, Command]:
        legal = self.choice(option).legal if option else self._direct
        return {target: each for each in legal if (target := target_of(each)) is not None}

    def why_not(self, target: Target) -> Refusal | None:
        if self.option:
            return self.choice(self.option).refused.get(target)
        acting = isinstance(self.prompt, Acting) and self.fighter == self.fight.turn.active
        if not acting or self.fight.side(target) == self.fight.side(self.fighter):
            return None
        attack = self.choice(Option("attack"))
        return attack.refused.get(target) or attack.why_not
