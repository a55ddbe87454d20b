import argparse
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec import json
from tqdm import tqdm

from game.ai.match.network import WEIGHTS
from game.ai.workers import Workers, cores
from tools.train_judgement import fitting
from tools.train_judgement.examples import Examples, examples, joined

FIRST_SEED = 112_500  # well clear of the benchmarks'
HELD_OUT = 0.1


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Writes {WEIGHTS}")
    parser.add_argument("folder", type=Path, help="keeps the games; empty it if the rules change")
    parser.add_argument("--games", type=int, default=4000)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    seeds = range(FIRST_SEED, FIRST_SEED + given.games)
    with closing(Workers[Examples](cores())) as workers:
        for seed in seeds:
            workers.add(partial(examples, given.folder, seed))
        games = [workers.take() for _ in tqdm(seeds)]
    held_out = round(HELD_OUT * len(games))
    network, unseen = fitting.fitted(joined(games[held_out:])), joined(games[:held_out])
    WEIGHTS.write_bytes(json.encode(fitting.layers(network)) + b"\n")
    print(f"Surprise a turn, in {held_out} unseen games: {fitting.surprise(network, unseen):.4f}")


if __name__ == "__main__":
    main()
