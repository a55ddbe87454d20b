"""`spheres import`: brings a pack in, or makes an arena of a battle map."""

import argparse
from pathlib import Path

from game.files.arenas.limits import FIELD_SIDE
from game.files.arenas.own import arenas_folder
from game.files.arenas.portable import PortableArena
from game.files.faults import FileFault
from game.files.kinds import is_pack
from game.files.packs.arriving import carry_out, plan_arena, plan_import
from game.files.packs.format import read_pack
from game.files.packs.plan import fate_text, sort_text
from game.text.failures import write_failure
from game.text.translation import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    about = _("a plain picture’s width in squares")
    parser.add_argument("--columns", type=_columns, metavar="N", help=about)
    about = _("where to put it, instead of your own folder")
    parser.add_argument("--to", type=Path, metavar="FOLDER", help=about)
    about = _("let a pack replace your things of the same name, instead of keeping both")
    parser.add_argument("--replace", action="store_true", help=about)
    parser.set_defaults(run=_run)


def _columns(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= FIELD_SIDE):
        message = _("Type a whole number from {lowest} to {highest}.")
        raise argparse.ArgumentTypeError(message.format(lowest=1, highest=FIELD_SIDE))
    return int(text)


def _run(arguments: argparse.Namespace) -> int:
    try:
        if is_pack(arguments.file):
            _import_pack(arguments.file, arguments.replace, arguments.to)
        else:
            _import_battle_map(arguments.file, arguments.columns, arguments.to)
    except OSError as error:
        if not error.filename:  # a closed pipe
            raise
        raise FileFault(arguments.file, write_failure(error)) from error
    return 0


def _import_pack(path: Path, replacing: bool, folder: Path | None) -> None:
    pack = read_pack(path)
    if not folder:
        plan = plan_import(pack, replacing)
    elif isinstance(pack.content, PortableArena):
        plan = plan_arena(pack.content, folder, replacing)
    else:
        raise FileFault(path, _("Only an arena can go outside your own folder. Leave out --to."))
    carry_out(plan)
    for each in plan.arrivals:
        line = _("{sort} “{name}”: {fate}")
        print(line.format(sort=sort_text(each), name=each.name, fate=fate_text(each)))
    print(plan.place.absolute())


def _import_battle_map(path: Path, columns: int | None, folder: Path | None) -> None:
    # These need Pillow, which the other commands start without.
    from game.files.battle_maps.grid import grid_across
    from game.files.battle_maps.plan import default_plan, judge
    from game.files.battle_maps.reading import read_battle_map
    from game.files.battle_maps.writing import write_arena

    source = read_battle_map(path)
    grid = source.grid
    if columns and source.has_own_grid:
        print(_("This map brings its own grid, so --columns is not used."))
    elif columns:
        grid = grid_across(columns, source.picture.size)
    sizes = {"columns": grid.columns, "rows": grid.rows, "limit": FIELD_SIDE}
    if max(grid.size) > FIELD_SIDE and not source.has_own_grid:
        message = _("That makes {columns} × {rows} squares, and the limit is {limit} a side.")
        raise FileFault(path, message.format(**sizes) + " " + _("Give fewer --columns."))
    plan = default_plan(grid.size)
    if judge(plan).faults:
        message = _(
            "{columns} × {rows} squares are too few for an arena: "
            "each half needs a hoop and six open squares."
        )
        raise FileFault(path, message.format(**sizes))
    written = write_arena(folder or arenas_folder(), source.title, source, grid, plan)
    if max(grid.size) > FIELD_SIDE:
        print(_("A field is at most {limit} squares a side, so it is the middle.").format(**sizes))
    print(_("A new arena on a map of {columns} × {rows} squares:").format(**sizes))
    print(written.absolute())
