"""Random games to save. `python -m tests.files.saves.games` adds the samples that are missing."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from benchmarks.homebrew import homebrew_fight
from game.files.saves.format import VERSION
from game.files.saves.reading import load_save
from game.files.saves.writing import write_save
from game.rules.match.position import Match
from game.session.seats import Seating, person
from tests.by_hand import record_answer
from tests.dm.random_dm import random_answer, random_fight, random_match

SAMPLES = Path(__file__).parent / "samples"


def begin(seed):
    """Even seeds are matches and odd ones fights."""
    rng = random.Random(seed)
    return rng, (random_fight if seed % 2 else random_match)(rng)


def play(rng, session, answers=1):
    for _ in range(answers):
        if session.state.prompt:
            record_answer(session, random_answer(rng, session))
    return session


def played(seed, answers):
    return play(*begin(seed), answers)


def record(session):
    """All that a save must keep."""
    told = [(moment.source, moment.answer, moment.events) for moment in session.moments]
    return (
        told,
        session.state,
        session.dice,
        session.seating,
        session.brawl_rules,
        session.arena_file,
    )


def holds(path, session):
    return record(load_save(path).session) == record(session)


def kind(state):
    game = "match" if isinstance(state.position, Match) else "brawl" if state.waiting else "fight"
    return f"{game}-{state.prompt.__struct_config__.tag if state.prompt else 'over'}"


def _ending(session):
    """Only the last few answers, after the start of any brawl, to keep the file small."""
    moments = session.moments
    first = max(0, len(moments) - 8)
    if moments[first].state.waiting:
        first = max(n for n in range(first) if not moments[n].state.waiting)
    session.moments = [replace(moments[first], source="start", answer=None), *moments[first + 1 :]]
    return session


def _beginnings():
    yield from map(begin, range(120))
    with TemporaryDirectory() as folder:
        for rng in map(random.Random, range(40)):
            yield rng, homebrew_fight(rng, Path(folder))


def main():
    shortest = {}
    for rng, session in _beginnings():
        if len(getattr(session.position, "players", None) or session.position.fighters) > 4:
            continue
        session.seating = Seating().give(session.position.sheet(0), person("Marta"))
        while session.state.prompt:
            name, count = kind(play(rng, session).state), len(session.moments)
            if name not in shortest or count < len(shortest[name].moments):
                shortest[name] = session.up_to(count)
    for name, session in shortest.items():
        if not (path := SAMPLES / f"v{VERSION}" / f"{name}.save").exists():
            write_save(path, _ending(session), name)


if __name__ == "__main__":
    main()
