"""How fair the bundled content is. Each figure comes with its sample size.

`match` and `combat` have `normal` play every team against every other, from both ends.
`duels` looks for fights of one against one that never end.
`unused` has `hard` fight with every bundled sheet, evolved too, until it has used every ability.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations
from random import Random
from statistics import median, quantiles

from msgspec.structs import replace

from benchmarks import bundled
from game.ai.simulator import ROUND_LIMIT, Played, Tally, Trial, play
from game.content.abilities import Ability
from game.content.sheets import Character, Team
from game.files.arenas import bundled_arenas, load_arena
from game.files.definitions import bundled_definitions
from game.files.house_rules import HouseRules, load_house_rules
from game.paths import ASSETS
from game.rules.combat.position import Battlefield
from game.rules.match.arena import Arena

_POINTS = {"home": 1, "draw": 0.5, "away": 0}
_DEFENCES = {"shield", "heal", "regen", "cover", "cleanse", "weaken", "counter"}


def round_robin(
    places: Sequence[Arena | Battlefield], size: int, rules: HouseRules, games: int, seed: int
) -> Iterator[tuple[str, str, Played]]:
    teams = bundled.teams(size)
    pairs = list(permutations(teams, 2))
    for number in range(games):
        lap, pair = divmod(number, len(pairs))
        home, away = pairs[pair]
        place, sides = places[lap % len(places)], (teams[home], teams[away])
        trial = Trial(
            place,
            sides,
            ("normal", "normal"),
            rules.match,
            rules.combat,
            seed,
            bundled_definitions(),
        )
        played = play(trial, number)
        print(home, away, played.result, played.ending, played.length, file=sys.stderr)
        yield home, away, played


def print_scores(games: Sequence[tuple[str, str, Played]]) -> None:
    scores: dict[str, list[float]] = {team: [] for team in bundled.teams()}
    for home, away, played in games:
        scores[home].append(_POINTS[played.result])
        scores[away].append(1 - _POINTS[played.result])
    for team, each in scores.items():
        print(f"  {team} scores {sum(each) / max(1, len(each)):.1%} of {len(each)}")
    tally = Tally(played for _home, _away, played in games)
    won, (low, high) = tally.results["home"], tally.interval(tally.results["home"])
    print(f"  moving first wins {tally.share(won):.1%} of {tally.games}", end=" ")
    print(f"({low:.0%} to {high:.0%}), and {tally.share(tally.results['draw']):.1%} are drawn")
    print(f"  endings: {dict(tally.endings)}; median length {median(tally.lengths):g}")


def _teams(*sides: Sequence[Character]) -> tuple[Team, Team]:
    home, away = (
        Team(team.club, tuple(sheets))
        for team, sheets in zip(bundled.teams().values(), sides, strict=False)
    )
    return home, away


def _defending(sheet: Character) -> Character:
    """With no weapon, and only the cards that keep it alive."""

    def defences(cards: Sequence[Ability]) -> tuple[Ability, ...]:
        return tuple(card for card in cards if all(e.kind in _DEFENCES for e in card.effects))

    return replace(sheet, damage=0, knows=defences(sheet.knows), innate=defences(sheet.innate))


def print_duels(games: int, seed: int) -> None:
    heroes = [sheet for team in bundled.teams(6).values() for sheet in team.characters]
    fields, rng = list(bundled.battlefields().values()), Random(seed)
    for title, defends in (("any two heroes", False), ("one only defends", True)):
        tally = Tally()
        for number in range(games):
            one, other = rng.sample(heroes, 2)
            sides = _teams([one], [_defending(other) if defends else other])
            tally.add(play(Trial(rng.choice(fields), sides, ("normal",) * 2, seed=seed), number))
        ended = [rounds for rounds in tally.lengths if rounds < ROUND_LIMIT]
        print(f"{title}: {games - len(ended)} of {games} last {ROUND_LIMIT} rounds")
        print(f"  of the rest, half end by round {median(ended):g}", end=", ")
        print(f"and 95% by round {quantiles(ended, n=20)[-1]:.0f}")


def _evolved(sheet: Character) -> Character:
    known = bundled_definitions()
    innate = (known.abilities[card.evolves[0]] if card.evolves else card for card in sheet.innate)
    return known.equip(replace(sheet, innate=tuple(innate)))


def _held(sheet: Character) -> set[str]:
    return {card.id for card in (*sheet.knows, *sheet.innate)}


def _line_up(
    troupes: Sequence[Sequence[Character]], wanted: Sequence[str], size: int, rng: Random
) -> list[Character]:
    """A holder of the first wanted ability, and the fellows likeliest to hold more of them."""

    def need(sheet: Character) -> tuple[bool, float]:
        held = _held(sheet)
        return not held.isdisjoint(wanted[:1]), (len(held.intersection(wanted)) + 1) * rng.random()

    troupe = max(troupes, key=lambda sheets: max(map(need, sheets)))
    return sorted(troupe, key=need, reverse=True)[:size]


def print_unused(games: int, size: int, seed: int, only: Collection[str]) -> None:
    known, field, rng = bundled_definitions(), bundled.battlefields()["ruins"], Random(seed)
    troupes = [list(team.characters) for team in bundled.teams(6).values()]
    troupes.append([known.creature(key) for key in known.creatures])
    troupes += [[_evolved(sheet) for sheet in troupe] for troupe in troupes]
    asked = set(only or known.abilities)
    unused, chances, number = set(asked), Counter[str](), 0
    while unused and number < games:
        wanted = sorted(unused, key=lambda key: (chances[key], key))
        home = _line_up(troupes, wanted, size, rng)
        wanted = [key for key in wanted if not any(key in _held(sheet) for sheet in home)]
        away = _line_up(troupes, wanted, size, rng)
        chances.update(set().union(*map(_held, home + away)))
        trial = Trial(field, _teams(home, away), ("hard", "hard"), seed=seed)
        unused -= play(trial, number).uses.keys()
        number += 1
    print(f"hard used {len(asked - unused)} of {len(asked)} abilities in {number} fights")
    for key in sorted(unused):
        print(f"  never {key}, held in {chances[key]} fights")


def main() -> None:
    presets = {path.stem: path for path in (ASSETS / "rules").glob("*.toml")}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=("match", "combat", "duels", "unused"))
    parser.add_argument("games", type=int, help="a multiple of 60 is fair to every team and field")
    parser.add_argument("sizes", type=int, nargs="*", default=[3], help="players a side")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--arena", choices=bundled_arenas(), default="stadium")
    parser.add_argument("--preset", choices=presets, default="by-the-book")
    parser.add_argument("--points", type=int, help="that win a match, if not the preset's")
    parser.add_argument("--only", nargs="+", default=(), metavar="ABILITY", help="for `unused`")
    given = parser.parse_args()
    if given.figure == "duels":
        print_duels(given.games, given.seed)
        return
    places: list[Arena | Battlefield] = [*bundled.battlefields().values()]
    if given.figure == "match":
        places = [load_arena(bundled_arenas()[given.arena]).arena]
    rules = load_house_rules(presets[given.preset]).rules
    if given.points:
        rules = replace(rules, match=replace(rules.match, points_to_win=given.points))
    for size in given.sizes:
        print(f"{size} a side", flush=True)
        if given.figure == "unused":
            print_unused(given.games, size, given.seed, given.only)
        else:
            print_scores(list(round_robin(places, size, rules, given.games, given.seed)))


if __name__ == "__main__":
    main()
