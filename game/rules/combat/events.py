"""What can happen in a fight. Each event says enough to be logged and animated on its own."""

from typing import Literal

from game.content.abilities import Colour, Line, Mana
from game.content.statuses import Status
from game.machine.prompts import Event
from game.machine.sides import Result, Side
from game.rules.combat.position import Borne, Fate, Fighter, FighterId, Item, Lasting, Phase, Target
from game.rules.combat.reasons import Why

Harm = Literal["attack", "ability", "burn", "dm"]
Death = Literal["three-turns", "fourth-fall", "finishing-blow", "minion"]
Ending = Literal["nobody-standing", "surrender", "round-limit", "dm"]


class RoundBegan(Event, frozen=True, tag="round-began"):
    round: int


class FighterTurnBegan(Event, frozen=True, tag="fighter-turn-began"):
    fighter: FighterId


class PhaseBegan(Event, frozen=True, tag="phase-began"):
    phase: Phase


class ChangedLine(Event, frozen=True, tag="changed-line"):
    fighter: FighterId
    line: Line


class Channelled(Event, frozen=True, tag="channelled"):
    fighter: FighterId
    colour: Colour
    amount: int


class CaughtUp(Event, frozen=True, tag="caught-up"):
    fighter: FighterId
    energy: int
    colour: Colour | None  # none if they get no mana
    amount: int


class Stacked(Event, frozen=True, tag="stacked"):
    item: Item
    response: bool = False


class Resolved(Event, frozen=True, tag="resolved"):
    item: Item
    targets: tuple[Target, ...]


class Fizzled(Event, frozen=True, tag="fizzled"):
    item: Item
    reason: Why
    who: FighterId | None = None


class Countered(Event, frozen=True, tag="countered"):
    item: Item


class Damaged(Event, frozen=True, tag="damaged"):
    target: Target
    lost: int
    absorbed: int
    left: int
    cause: Harm


class Healed(Event, frozen=True, omit_defaults=True, tag="healed"):
    fighter: FighterId
    amount: int
    by_dm: bool = False


class Shielded(Event, frozen=True, tag="shielded"):
    fighter: FighterId
    amount: int


class ShieldFaded(Event, frozen=True, tag="shield-faded"):
    fighter: FighterId


class Afflicted(Event, frozen=True, tag="afflicted"):
    fighter: FighterId
    lasting: Lasting


class Cleansed(Event, frozen=True, tag="cleansed"):
    fighter: FighterId


class ApDrained(Event, frozen=True, tag="ap-drained"):
    fighter: FighterId
    amount: int


class ManaDrained(Event, frozen=True, tag="mana-drained"):
    fighter: FighterId
    mana: Mana


class ApGained(Event, frozen=True, tag="ap-gained"):
    fighter: FighterId
    amount: int


class ManaGained(Event, frozen=True, tag="mana-gained"):
    fighter: FighterId
    colour: Colour
    amount: int


class EnergyGained(Event, frozen=True, tag="energy-gained"):
    fighter: FighterId
    amount: int


class StatusGiven(Event, frozen=True, tag="status-given"):
    fighter: FighterId
    borne: Borne


class StatusEnded(Event, frozen=True, tag="status-ended"):
    fighter: FighterId
    status: Status


class Triggered(Event, frozen=True, tag="triggered"):
    item: Item  # its ability is the trigger, named after its status
    targets: tuple[Target, ...]


class Summoned(Event, frozen=True, tag="summoned"):
    owner: FighterId
    fighter: FighterId
    arrival: Fighter


class CoverRaised(Event, frozen=True, tag="cover-raised"):
    side: Side
    amount: int


class WentDown(Event, frozen=True, tag="went-down"):
    fighter: FighterId
    falls: int
    line: Line


class Lingered(Event, frozen=True, tag="lingered"):
    fighter: FighterId
    turns_left: int


class Died(Event, frozen=True, tag="died"):
    fighter: FighterId
    how: Death


class RevivalBegan(Event, frozen=True, tag="revival-began"):
    reviver: FighterId
    patient: FighterId


class RevivalFailed(Event, frozen=True, tag="revival-failed"):
    reviver: FighterId
    patient: FighterId


class Rose(Event, frozen=True, tag="rose"):
    fighter: FighterId
    endurance: int


class FightEnded(Event, frozen=True, tag="fight-ended"):
    result: Result
    how: Ending


class FateSealed(Event, frozen=True, tag="fate-sealed"):
    fighter: FighterId
    fate: Fate
