"""A fight's position: the fighters, the stack and the turn, and the plain questions about them."""

from operator import attrgetter
from typing import Any, ClassVar, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.content.abilities import COLOURS, NO_MANA, Ability, Colour, EffectKind, Line, Mana
from game.content.amounts import typical
from game.content.sheets import Character, Club
from game.content.statuses import FORBIDDEN, MATCH_FORBIDDEN, Forbidden, Status, change
from game.machine.sides import Game, Result, Side, other
from game.rules.combat.house_rules import CombatRules

FighterId = int  # an index into `Fight.fighters`, which is in roster order
Target = FighterId | Side  # a side stands for its cover
Condition = Literal["standing", "down", "dead", "gone"]  # gone: removed by the DM
Phase = Literal["lines", "upkeep", "main", "attack", "main2", "end", "over"]
Fate = Literal["spared", "captured", "slain"]
Backdrop = Literal["ruins", "forest", "caldera", "glacier", "barrow"]

FATES: tuple[Fate, ...] = get_args(Fate)
BACKDROPS: tuple[Backdrop, ...] = get_args(Backdrop)
MAIN_PHASES = ("main", "main2")
OPEN_PHASES = ("main", "attack", "main2")  # those in which the fighter decides
TURNS_TO_DIE = 3
FATAL_FALL = 4

_TAUNTS = attrgetter("taunts")


class Battlefield(Struct, frozen=True, cache_hash=True):
    name: str
    backdrop: Backdrop = "ruins"
    mana: tuple[Colour, ...] = COLOURS
    cover: tuple[int, int] = (0, 0)
    bundled: bool = False  # only the game's own names are translated
    picture: str = ""  # shown in place of the backdrop


class Lasting(Struct, frozen=True, gc=False, omit_defaults=True):
    kind: EffectKind
    amount: int
    turns: int
    due: bool = False  # a burn that is yet to tick in this upkeep


class Borne(Struct, frozen=True):
    """H6: a status on a fighter."""

    status: Status
    turns: int | None = None


TriggerId = tuple[str, int]  # its status's id, and its place there


class Pending(Struct, frozen=True):
    """H8: a trigger that has been set off."""

    bearer: FighterId
    trigger: Ability
    place: int
    other: FighterId | None = None
    dealt: int = 0


class Chain(Struct, frozen=True):
    """H8: all that follows from one item, burn or phase."""

    crowd: int  # how many fighters there were when it began
    waiting: tuple[Pending, ...] = ()
    fired: tuple[tuple[FighterId, TriggerId, FighterId | None], ...] = ()


class Revival(Struct, frozen=True):
    reviver: FighterId
    turn: int


class Fighter(Struct, frozen=True, gc=False, omit_defaults=True):
    sheet: Character
    side: Side
    line: Line
    endurance: int
    condition: Condition = "standing"
    shield: int = 0
    ap: int = 0
    drained: int = 0  # AP that the next refill will lack
    energy: int = 0
    mana: Mana = NO_MANA
    lasting: tuple[Lasting, ...] = ()
    falls: int = 0
    turns_down: int = 0
    revival: Revival | None = None
    beyond_help: bool = False  # the DM forbids their revival
    chose_line: bool = False
    fate: Fate | None = None
    statuses: tuple[Borne, ...] = ()  # the oldest first
    gained: int = 0  # AP that the next refill will have more
    spent: tuple[tuple[TriggerId, int | None], ...] = ()  # each `once`, with its turn if it has one
    summoner: FighterId | None = None
    markers: tuple[str, ...] = ()  # the DM's own words, which no rule reads
    hidden: bool = False  # the table is not shown their endurance or cards
    picked: Colour | None = None  # for catching up (C5)

    @property
    def standing(self) -> bool:
        return self.condition == "standing"

    @property
    def alive(self) -> bool:
        return self.condition in ("standing", "down")

    @property
    def summoned(self) -> bool:
        return self.summoner is not None

    @property
    def bearing(self) -> tuple[Status, ...]:
        """Their traits, and then their statuses."""
        if not self.statuses:
            return self.sheet.traits
        return self.sheet.traits + tuple([each.status for each in self.statuses])

    def change(self, key: str) -> int:
        """H7."""
        if not (self.statuses or self.sheet.traits):
            return 0
        return sum(change(status.changes, key) for status in self.bearing)

    def forbids(self, deed: Forbidden) -> bool:
        if not (self.statuses or self.sheet.traits):
            return False
        return any(deed in status.forbids for status in self.bearing)

    @property
    def taunts(self) -> bool:
        return self.condition == "standing" and any(map(_TAUNTS, self.bearing))

    @property
    def is_helpless(self) -> bool:
        return all(self.forbids(deed) for deed in FORBIDDEN if deed not in MATCH_FORBIDDEN)

    @property
    def weapon_bonus(self) -> int:
        bonus = self.change("damage")
        for each in self.lasting:
            bonus += each.amount * ((each.kind == "strengthen") - (each.kind == "weaken"))
        return bonus

    @property
    def weapon_damage(self) -> int:
        """With dice, about the middle of it."""
        return max(0, typical(self.sheet.damage) + self.weapon_bonus)

    @property
    def refill(self) -> int:
        return max(0, self.sheet.action_points + self.change("ap") + self.gained - self.drained)


def fresh_fighter(sheet: Character, side: Side) -> Fighter:
    """C1 and C3: full endurance, with melee in front and ranged behind."""
    return Fighter(sheet, side, "front" if sheet.weapon == "melee" else "back", sheet.endurance)


class Item(Struct, frozen=True, gc=False, omit_defaults=True):
    """Something paid for and waiting on the stack: an ability, or else an attack."""

    owner: FighterId
    target: Target | None = None
    ability: Ability | None = None
    x: int = 0


class Turn(Struct, frozen=True, gc=False):
    """What lasts one fighter's turn."""

    active: FighterId = 0
    number: int = 0  # counts every fighter's turn
    attacked: bool = False
    channelled: int = 0
    used_innate: bool = False
    improvised: int = 0
    fell: bool = False  # the active fighter went down in it
    streak: int = 1  # how many turns they have had in a row
    throws: int = 0  # saves and amounts so far, so that each gets its own dice


class Fight(Struct, frozen=True, gc=False):
    game: ClassVar[Game] = "combat"

    field: Battlefield
    rules: CombatRules
    clubs: tuple[Club, Club]
    fighters: tuple[Fighter, ...]
    covers: tuple[int, int] = (0, 0)
    first: Side = "home"
    round: int = 1
    turn: Turn = Turn()
    phase: Phase = "lines"
    stack: tuple[Item, ...] = ()  # the last is the top
    skipping: tuple[Side, ...] = ()  # teams that let their windows go until their next turn
    result: Result | None = None
    brawl: bool = False
    dm: bool = False
    chain: Chain | None = None

    @property
    def period(self) -> int:
        """What the game's length is counted in."""
        return self.round

    @property
    def active(self) -> Fighter:
        return self.fighters[self.turn.active]

    @property
    def order(self) -> list[FighterId]:
        """C5: one whole team, then the other."""
        return self.team(self.first) + self.team(other(self.first))

    def club(self, side: Side) -> Club:
        return self.clubs[side == "away"]

    def cover(self, side: Side) -> int:
        return self.covers[side == "away"]

    def sheet(self, who: FighterId) -> Character:
        return self.fighters[who].sheet

    def side(self, target: Target) -> Side:
        return target if isinstance(target, str) else self.fighters[target].side

    def team(self, side: Side) -> list[FighterId]:
        return [
            who
            for who, fighter in enumerate(self.fighters)
            if fighter.side == side and fighter.condition != "gone"
        ]

    def standing(self, side: Side) -> list[FighterId]:
        found = []
        for who, fighter in enumerate(self.fighters):
            if fighter.side == side and fighter.condition == "standing":
                found.append(who)
        return found

    def with_fighter(self, who: FighterId, **changes: Any) -> "Fight":
        return self.having(who, replace(self.fighters[who], **changes))

    def having(self, who: FighterId, fighter: Fighter) -> "Fight":
        """For the commonest steps, since passing keywords on takes as long as all the rest."""
        fighters = [*self.fighters]
        fighters[who] = fighter
        return replace(self, fighters=(*fighters,))

    def with_turn(self, **changes: Any) -> "Fight":
        return replace(self, turn=replace(self.turn, **changes))

    def with_cover(self, side: Side, endurance: int) -> "Fight":
        home, away = self.covers
        return replace(self, covers=(endurance, away) if side == "home" else (home, endurance))
