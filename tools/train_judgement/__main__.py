import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from msgspec import json
from tqdm import tqdm

from game.ai.match.network import WEIGHTS
from tools.train_judgement import fitting
from tools.train_judgement.examples import examples, joined

FIRST_SEED = 112_500  # well clear of the benchmarks'
HELD_OUT = 0.1


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Writes {WEIGHTS}")
    parser.add_argument("folder", type=Path, help="keeps the games; empty it if the rules change")
    parser.add_argument("--games", type=int, default=4000)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    seeds = range(FIRST_SEED, FIRST_SEED + given.games)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        games = list(tqdm(pool.map(partial(examples, given.folder), seeds), total=len(seeds)))
    held_out = round(HELD_OUT * len(games))
    network, unseen = fitting.fitted(joined(games[held_out:])), joined(games[:held_out])
    WEIGHTS.write_bytes(json.encode(fitting.layers(network)) + b"\n")
    print(f"Surprise a turn, in {held_out} unseen games: {fitting.surprise(network, unseen):.4f}")


if __name__ == "__main__":
    main()
