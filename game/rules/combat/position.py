"""A fight's position: the fighters, the stack and the turn, and the plain questions about them."""

from typing import Any, ClassVar, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.content.abilities import COLOURS, NO_MANA, Ability, Colour, EffectKind, Line, Mana
from game.content.sheets import Character, Club
from game.machine.sides import Game, Result, Side, other
from game.rules.combat.house_rules import CombatRules

FighterId = int  # an index into `Fight.fighters`, which is in roster order
Target = FighterId | Side  # a side stands for its cover
Condition = Literal["standing", "down", "dead", "gone"]  # gone: removed by the DM
Phase = Literal["lines", "upkeep", "main", "attack", "main2", "end", "over"]
Fate = Literal["spared", "captured", "slain"]
Backdrop = Literal["ruins", "forest", "caldera", "glacier"]

FATES: tuple[Fate, ...] = get_args(Fate)
BACKDROPS: tuple[Backdrop, ...] = get_args(Backdrop)
MAIN_PHASES = ("main", "main2")
OPEN_PHASES = ("main", "attack", "main2")  # those in which the fighter decides
TURNS_TO_DIE = 3
FATAL_FALL = 4


class Battlefield(Struct, frozen=True, cache_hash=True):
    name: str
    backdrop: Backdrop = "ruins"
    mana: tuple[Colour, ...] = COLOURS
    cover: tuple[int, int] = (0, 0)
    bundled: bool = False  # only the game's own names are translated


class Lasting(Struct, frozen=True):
    kind: EffectKind
    amount: int
    turns: int


class Revival(Struct, frozen=True):
    reviver: FighterId
    turn: int


class Fighter(Struct, frozen=True, omit_defaults=True):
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

    @property
    def standing(self) -> bool:
        return self.condition == "standing"

    @property
    def alive(self) -> bool:
        return self.condition in ("standing", "down")

    @property
    def weapon_damage(self) -> int:
        damage = self.sheet.damage
        for each in self.lasting:
            damage += each.amount * ((each.kind == "strengthen") - (each.kind == "weaken"))
        return max(0, damage)


def fresh_fighter(sheet: Character, side: Side) -> Fighter:
    """C1 and C3: full endurance, with melee in front and ranged behind."""
    return Fighter(sheet, side, "front" if sheet.weapon == "melee" else "back", sheet.endurance)


class Item(Struct, frozen=True, omit_defaults=True):
    """Something paid for and waiting on the stack: an ability, or else an attack."""

    owner: FighterId
    target: Target | None = None
    ability: Ability | None = None
    x: int = 0


class Turn(Struct, frozen=True):
    """What lasts one fighter's turn."""

    active: FighterId = 0
    number: int = 0  # counts every fighter's turn
    attacked: bool = False
    channelled: int = 0
    used_innate: bool = False
    improvised: int = 0
    fell: bool = False  # the active fighter went down in it


class Fight(Struct, frozen=True):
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
        return [
            who
            for who, fighter in enumerate(self.fighters)
            if fighter.side == side and fighter.condition == "standing"
        ]

    def with_fighter(self, who: FighterId, **changes: Any) -> "Fight":
        fighters = list(self.fighters)
        fighters[who] = replace(fighters[who], **changes)
        return replace(self, fighters=tuple(fighters))

    def with_turn(self, **changes: Any) -> "Fight":
        return replace(self, turn=replace(self.turn, **changes))

    def with_cover(self, side: Side, endurance: int) -> "Fight":
        home, away = self.covers
        return replace(self, covers=(endurance, away) if side == "home" else (home, endurance))
