"""H10: what traits, spheres and features add to a roll, each by name, and what they forbid."""

from collections.abc import Iterator

from game.content.field import ORIGINALS, Element, FeatureKind
from game.content.sheets import Stat
from game.content.statuses import Changes, Forbidden, Status, change
from game.machine.chance import Modifier, Rolled
from game.machine.prompts import Refusal
from game.machine.sides import Side, other
from game.machine.state import Step, Table
from game.rules.match.actions import PlayerId
from game.rules.match.geometry import Square, line
from game.rules.match.position import Match, Player
from game.rules.match.reasons import FORBIDDEN

Modifiers = tuple[Modifier, ...]
Giver = Status | Element | FeatureKind

_SOURCES = {Status: "trait", Element: "element", FeatureKind: "feature"}


class RollingStep(Step, frozen=True):
    """A step in which players may roll, which spends the bonus that the DM gave them."""

    def resolve(self, match: Match, table: Table) -> Match:
        raise NotImplementedError

    def run(self, match: Match, table: Table) -> Match:
        match = self.resolve(match, table)
        for event in table.events:
            if type(event) is Rolled:
                who = event.roll.roller
                if Modifier("dm", match.players[who].bonus) in event.roll.modifiers:
                    match = match.with_player(who, bonus=0)
        return match


def named(giver: Giver, amount: int, aura: bool = False) -> Modifiers:
    if not amount:
        return ()
    if giver in ORIGINALS:  # known by id alone, as every save has them
        return (Modifier(giver.id + "-aura" * aura, amount),)
    return (Modifier("aura" if aura else _SOURCES[type(giver)], amount, giver.name, giver.bundled),)


def _givers(match: Match, player: Player) -> Iterator[tuple[Giver, Changes]]:
    for trait in player.sheet.traits:
        yield trait, trait.changes
    if player.holds:
        element = match.terrain.elements[player.holds]
        yield element, element.holder
    if kind := match.terrain.kind_at.get(player.at):
        yield kind, kind.standing


def changes(match: Match, player: Player, key: str) -> Modifiers:
    found: Modifiers = ()
    for giver, given in _givers(match, player):
        found += named(giver, change(given, key))
    return found


def added(match: Match, player: Player, key: str) -> int:
    """The sum of `changes`. It is asked at every step, so it names nothing."""
    total, terrain = 0, match.terrain
    for trait in player.sheet.traits:
        total += change(trait.changes, key)
    if player.holds:
        total += change(terrain.elements[player.holds].holder, key)
    if player.at in terrain.kind_at:
        total += change(terrain.kind_at[player.at].standing, key)
    return total


def forbidder(match: Match, player: Player, deed: Forbidden) -> Status | FeatureKind | None:
    for trait in player.sheet.traits:
        if deed in trait.forbids:
            return trait
    kind = match.terrain.kind_at.get(player.at)
    return kind if kind and deed in kind.forbids else None


def forbidden(match: Match, who: PlayerId, deed: Forbidden) -> Refusal | None:
    return Refusal(FORBIDDEN[deed], who) if forbidder(match, match.players[who], deed) else None


def strength(match: Match, player: Player) -> int:
    return player.sheet.strength + added(match, player, "str")


def stat(match: Match, who: PlayerId, which: Stat, key: str = "") -> Modifiers:
    """For a roll with this stat. `key` is that of the changes to this sort of roll."""
    player = match.players[who]
    sheet = player.sheet
    found: Modifiers = (Modifier(which, sheet.strength if which == "str" else sheet.dexterity),)
    found += changes(match, player, which)
    if player.bonus:
        found += (Modifier("dm", player.bonus),)
    return found + changes(match, player, key) if key else found


def defence(match: Match, who: PlayerId) -> Modifiers:
    """The better of STR and DEX. Only a holder can be robbed or swept, and nothing else."""
    holds = match.players[who].holds
    return max(
        stat(match, who, "str", "hold_str" if holds else ""),
        stat(match, who, "dex", "hold_dex" if holds else ""),
        key=lambda modifiers: sum(each.amount for each in modifiers),
    )


def throw(match: Match, who: PlayerId, target: Square, key: str) -> Modifiers:
    """What the features crossed and the rivals' auras add to a "pass" or a "shot"."""
    thrower, kind_at = match.players[who], match.terrain.kind_at
    found: Modifiers = ()
    for kind in dict.fromkeys(kind_at[at] for at in line(thrower.at, target) if at in kind_at):
        found += named(kind, change(kind.crossing, key))
    for element in auras(match, other(thrower.side)):
        found += named(element, change(element.aura, key), aura=True)
    return found


def auras(match: Match, side: Side) -> list[Element]:
    """The elements whose aura works for this team, each once."""
    half, elements = match.arena.half(side).squares, match.terrain.elements
    present = [p.holds for p in match.players if p.holds and p.side == side and p.at in half]
    if match.rules.earth_aura == "lying":
        present += [each.element for each in match.spheres if not each.reserved and each.at in half]
    return [elements[key] for key in dict.fromkeys(present) if elements[key].aura]
