"""Random games to save. `python -m tests.files.saves.games` adds the samples that are missing."""

import random
from pathlib import Path

from msgspec.structs import replace

from game.files.saves import load_save, write_save
from game.files.saves.format import VERSION
from game.match.position import Match
from tests.dm.random_dm import random_answer, random_fight, random_match

SAMPLES = Path(__file__).parent / "samples"


def begin(seed):
    """Even seeds are matches and odd ones fights."""
    rng = random.Random(seed)
    return rng, (random_fight if seed % 2 else random_match)(rng)


def play(rng, sitting, answers=1):
    for _ in range(answers):
        if sitting.state.prompt:
            sitting.answer(random_answer(rng, sitting))
    return sitting


def played(seed, answers):
    return play(*begin(seed), answers)


def record(sitting):
    """All that a save must keep."""
    told = [(moment.source, moment.answer, moment.events) for moment in sitting.moments]
    return told, sitting.state, sitting.dice, sitting.seats, sitting.brawl_rules, sitting.arena_file


def holds(path, sitting):
    return record(load_save(path).sitting) == record(sitting)


def kind(state):
    game = "match" if isinstance(state.position, Match) else "brawl" if state.waiting else "fight"
    return f"{game}-{state.prompt.__struct_config__.tag if state.prompt else 'over'}"


def _ending(sitting):
    """Only the last few answers, after the start of any brawl, to keep the file small."""
    moments = sitting.moments
    first = max(0, len(moments) - 8)
    if moments[first].state.waiting:
        first = max(n for n in range(first) if not moments[n].state.waiting)
    sitting.moments = [replace(moments[first], source="start", answer=None), *moments[first + 1 :]]
    return sitting


def main():
    shortest = {}
    for seed in range(120):
        rng, sitting = begin(seed)
        if len(getattr(sitting.position, "players", None) or sitting.position.fighters) > 4:
            continue
        while sitting.state.prompt:
            name, count = kind(play(rng, sitting).state), len(sitting.moments)
            if name not in shortest or count < len(shortest[name].moments):
                shortest[name] = sitting.up_to(count)
    for name, sitting in shortest.items():
        if not (path := SAMPLES / f"v{VERSION}" / f"{name}.save").exists():
            write_save(path, _ending(sitting), name)


if __name__ == "__main__":
    main()
