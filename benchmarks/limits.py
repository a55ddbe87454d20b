"""What the costliest files inside the limits take to read or refuse. Name some to run only those.

Each is read by a process of its own. Linux only, for its way of counting memory.
"""

import base64
import json
import os
import random
import subprocess
import sys
import tempfile
import zlib
from array import array
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from benchmarks import bundled
from game.files import toml_limits, typed
from game.files.arenas import limits
from game.files.saves import format
from game.files.saves import limits as save_limits
from game.files.saves.writing import write_save
from game.files.scenarios import MAX_COMMANDS
from game.machine.dice import Dice
from game.machine.state import legal_answers
from game.rules.match.house_rules import MatchRules
from game.rules.match.turns import new_match
from game.session.seats import TABLE
from game.session.session import Session

_READER = """
import sys, time
from pathlib import Path
from game.files.checking import check_file
from game.files.faults import FileFault
from game.files.last_table import last_table
from game.files.settings import load_settings
path, start, said = Path(sys.argv[1]), time.process_time(), "read"
own = {"settings.toml": load_settings, "last-table.json": last_table}
try:
    own[path.name]() if path.name in own else check_file(path)
except FileFault as fault:
    said = fault.messages[0][:70]
peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1024
print(f"{time.process_time() - start:.1f} | {peak} | {said}")
"""
_HEAD = '{"format":"elemental-spheres-save","version":2,"journal":"a"'
_PLAYERS = 'players = [{name="A",team="home",at="d3"},{name="B",team="away",at="j3"}]\n'
_FIGHTERS = 'fighters = [{name="A",team="home"},{name="B",team="away"}]\n'


def written(name: str, text: str) -> Path:
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def long_match(length: Callable[[dict[str, Any]], int]) -> Path:
    """Thirty random turns at six a side, told over and over."""
    rng, (home, away) = random.Random(1), list(bundled.teams(6).values())[:2]
    rules = MatchRules(turn_limit=999, points_to_win=99)
    session = Session(*new_match(bundled.stadium(), home, away, rules), Dice(1))
    session.settle()
    while session.position.turn <= 30:
        session.submit(TABLE, rng.choice(legal_answers(session.state)))
    write_save(Path("a.save"), session)
    save = json.loads(Path("a.save").read_bytes())
    save["history"] *= length(save)
    return written("a.save", json.dumps(save, separators=(",", ":")))


def fullest(save: dict[str, Any]) -> int:
    entries: int = sum(1 + len(each["events"]) for each in save["history"])
    size = len(json.dumps(save, separators=(",", ":")))
    return min(save_limits.ENTRIES // entries, format.MAX_BYTES // size)


def junk_save() -> Path:
    nests = ",".join(['{"a":' * 100 + "0" + "}" * 100] * (save_limits.CONTAINERS // 101))
    keys = ",".join(f'"{n:x}":"ab"' for n in range(1_100_000))
    return written("a.save", f'{_HEAD},"history":[],"a":[{nests}],"b":{{{keys}}}}}')


def junk_journal() -> Path:
    keys = ",".join(f'"k{n}":0' for n in range(28))
    line = f'{{"keep":0,"arenas":[],"sheets":[],"history":[],{keys}}}\n'
    written("a.save.a.journal", line * (save_limits.JOURNAL_LINES - 1))
    keys = ",".join(f'"{n:x}":0' for n in range(save_limits.VALUES - 9))
    return written("a.save", f"{_HEAD},{keys}}}")


def arena(body: str, image: str = "a.png") -> Path:
    if not Path(image).exists():
        Image.new("RGB", (512, 512)).save(image)
    return written(
        "a.tmx",
        '<map width="256" height="256" tilewidth="1" tileheight="1">'
        f'<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="{image}"/>'
        f'<tile id="0" type="wall"/></tileset>{body}</map>',
    )


def layers(kinds: int) -> Path:
    cells = array("I", (1 + n % kinds for n in range(256**2)))
    text = base64.b64encode(zlib.compress(cells.tobytes())).decode()
    data = f'<data encoding="base64" compression="zlib">{text}</data>'
    return arena(f'<layer width="256" height="256">{data}</layer>' * limits.FULL_LAYERS)


def repeated(part: str, around: str = "{}") -> Path:
    return arena(around.format(part * ((limits.ELEMENTS - 9) // (part.count("<") or 1))))


def chunks() -> Path:
    text = base64.b64encode(zlib.compress(b"\1\0\0\0" * 256)).decode()
    chunk = f'<chunk width="1" height="256">{text}</chunk>'
    many = chunk * (limits.FULL_LAYERS * 256 // limits.NARROWEST_ROW)
    return arena(f'<layer><data encoding="base64" compression="zlib">{many}</data></layer>')


def picture(name: str, mode: str, pixels: int = limits.MEGAPIXELS * 10**6, **options: Any) -> Path:
    side = int(pixels**0.5)
    turned = Image.Exif()
    turned[0x112] = 6
    image = Image.linear_gradient("L").resize((side, side)).convert(mode)
    image.save(name, exif=turned, **options)
    return arena("", name)


def tables(name: str) -> Path:
    return written(name, "".join(f"[a{n}.b.c.d]\n" for n in range(toml_limits.TABLES // 4)))


FILES: dict[str, Callable[[], Path]] = {
    "save-999-turns": partial(long_match, lambda _save: 34),
    "save-longest": partial(long_match, fullest),
    "save-junk": junk_save,
    "journal-junk": junk_journal,
    "arena-layers": partial(layers, 1),
    "arena-tiles": partial(layers, limits.KINDS_OF_TILE),
    "arena-chunks": chunks,
    "arena-objects": partial(repeated, '<object gid="1"/>', "<objectgroup>{}</objectgroup>"),
    "arena-groups": partial(repeated, "<objectgroup/>"),
    "arena-images": lambda: arena(
        '<imagelayer><image source="a.png"/></imagelayer>' * (limits.KINDS_OF_TILE - 1)
    ),
    "arena-missing": lambda: arena(
        "".join(f'<tileset source="{n}"/>' for n in range(limits.ELEMENTS - 9))
    ),
    "arena-json": lambda: written("a.tmj", '{"tilewidth":[' + '"abcdefg",' * 1_500_000 + "0]}"),
    "picture-png": partial(picture, "a.png", "RGB", compress_level=1),
    "picture-jpeg": partial(picture, "a.jpg", "CMYK", progressive=True),
    "picture-webp": partial(picture, "a.webp", "RGB", 27_000_000, method=0),
    "typed-tables": partial(tables, "a.toml"),
    "typed-accents": lambda: written("a.toml", f'name = "{"é" * (typed.MAX_BYTES // 2 - 9)}"'),
    "scenario-match": lambda: written(
        "a.toml",
        f'game = "match"\n{_PLAYERS}rules = {{turn_limit = 999}}\nturns = [' + '"",' * 99_000 + "]",
    ),
    "scenario-fight": lambda: written(
        "a.toml", f'game = "combat"\n{_FIGHTERS}script = "{"A end;B end;" * (MAX_COMMANDS // 2)}"'
    ),
    "settings": partial(tables, "settings.toml"),
    "last-table": lambda: written("last-table.json", '{"home":{"first":[' + '"ab",' * 200_000),
}


def main() -> None:
    root = Path(__file__).parent.parent
    print("| File | Seconds | MB | Result |\n|---|--:|--:|---|")
    for name in sys.argv[1:] or FILES:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            reader = [sys.executable, "-c", _READER, str(FILES[name]())]
            places = {"SPHERES_HOME": folder, "PYTHONPATH": str(root)}
            cost = subprocess.check_output(reader, env=os.environ | places, text=True)
            print(f"| {name} | {cost.strip()} |", flush=True)
            os.chdir(root)


if __name__ == "__main__":
    main()
