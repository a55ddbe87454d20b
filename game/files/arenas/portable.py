"""A map with every file that it needs, side by side, so that it can be copied anywhere."""

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from xml.etree import ElementTree

from game.files.arenas.allowance import one_map, used
from game.files.arenas.attributes import properties
from game.files.arenas.documents import count_file, is_built_in, linked, open_file, read_document
from game.files.arenas.faults import MapError, OverLimit
from game.files.arenas.loading import load_arena, shown_title
from game.files.faults import FileFault
from game.files.typed import first_mark, printable
from game.files.writing import slug
from game.text.translation import _

# A file with any other suffix gets the first.
_SUFFIXES = {
    "map": (".tmx", ".tmj"),
    "tileset": (".tsx", ".tsj"),
    "template": (".tx", ".tj"),
    "image": (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"),
}
_LINKS = {"source": "tileset", "template": "template", "image": "image"}

Relink = Callable[[str, str], str]  # from a link and what it leads to, to the new link


class PortableArena(NamedTuple):
    title: str
    map: bytes
    parts: dict[str, bytes]  # its tilesets, templates and images, by plain ASCII names

    def map_name(self, stem: str) -> str:
        return stem + _SUFFIXES["map"][_is_json(self.map)]

    def files(self, stem: str) -> dict[str, bytes]:
        """All that goes in its folder."""
        return self.parts | {self.map_name(stem): self.map}

    def retitled(self, title: str) -> "PortableArena":
        return self._replace(title=title, map=_with_title(self.map, title))


def title_of(path: Path) -> str | None:
    """Without reading its tilesets or images. None if it is no map."""
    with suppress(MapError, OverLimit), one_map():
        custom = properties(read_document(path, "map"))
        return shown_title(custom.get("title", "").strip() or custom.get("name", ""), path)
    return None


def portable_arena(path: Path, within: Path | None = None) -> PortableArena:
    """Raises `FileFault`, also for a link that leaves `within`, which is never followed."""
    gatherer = _Gatherer(path, within)
    try:
        with one_map():
            content = gatherer.content(path, "map")
    except (MapError, OverLimit) as error:
        raise FileFault(path, *map(printable, error.args)) from None
    return PortableArena("", content, gatherer.parts).retitled(title_of(path) or "")


def received_arena(files: Mapping[str, bytes], name: str) -> PortableArena:
    """The playable arena in files from elsewhere, whose names are safe. Raises `FileFault`."""
    with laid_out(files) as folder:
        arena = portable_arena(folder / name, folder)
    with laid_out(arena.files("map")) as folder:
        load_arena(folder / arena.map_name("map"))
    return arena


@contextmanager
def laid_out(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        yield Path(folder)


class _Gatherer:
    def __init__(self, path: Path, within: Path | None) -> None:
        self._map, self._within = path, within
        self._names: dict[tuple[Path, str], str] = {}
        self._taken: set[str] = set()
        self.parts: dict[str, bytes] = {}

    def content(self, path: Path, role: str) -> bytes:
        if role != "image":
            read_document(path, role)  # which refuses whatever would be too much to parse
        with open_file(path) as file:
            content = file.read()
        if role == "image":
            used().image_bytes += len(content)
            count_file()
            return content
        try:
            return _relinked(content, lambda link, to: self._take(path.parent, link, to))
        except (ElementTree.ParseError, RecursionError, ValueError):
            raise MapError(_("The file is damaged. Save it again from Tiled.")) from None

    def _take(self, folder: Path, link: str, role: str) -> str:
        if not link or (is_built_in(link) and role != "template"):
            return link
        path = linked(folder, link)
        plain = Path(os.path.normpath(path))
        if self._within and not plain.is_relative_to(self._within):
            message = _("“{name}” is a link, or leads out of the pack, so the pack is refused.")
            raise FileFault(self._map, message.format(name=printable(link[:80])))
        if (plain, role) not in self._names:
            name = self._names[plain, role] = self._free_name(path, role)
            with suppress(MapError):  # loading the map tells whether it can do without
                self.parts[name] = self.content(path, role)
            if name not in self.parts:
                count_file()
        return self._names[plain, role]

    def _free_name(self, path: Path, role: str) -> str:
        suffix = path.suffix.lower()
        if suffix not in _SUFFIXES[role]:
            suffix = _SUFFIXES[role][suffix == ".json" and role != "image"]
        stem = slug(re.sub(r"[^ -~]", "", path.stem))
        names = (stem + suffix if n == 1 else f"{stem[:35]}-{n}{suffix}" for n in count(1))
        self._taken.add(name := next(each for each in names if each not in self._taken))
        return name


def _is_json(content: bytes) -> bool:
    return first_mark(content) in (b"{", b"[")


def _json_bytes(record: object) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode()


def _xml_bytes(root: ElementTree.Element) -> bytes:
    content: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return content


def _relinked(content: bytes, relink: Relink) -> bytes:
    if _is_json(content):
        _relink_records(record := json.loads(content), relink)
        return _json_bytes(record)
    root = ElementTree.fromstring(content)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]  # the loader knows no namespaces
        for key in ("source", "template"):
            if link := element.get(key):
                element.set(key, relink(link, "image" if element.tag == "image" else _LINKS[key]))
    return _xml_bytes(root)


def _relink_records(value: Any, relink: Relink) -> None:
    if isinstance(value, list):
        for item in value:
            _relink_records(item, relink)
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key in _LINKS and isinstance(inner, str):
                value[key] = relink(inner, _LINKS[key])
            elif key not in ("properties", "tileproperties", "data"):
                _relink_records(inner, relink)


def _with_title(content: bytes, title: str) -> bytes:
    def is_title(name: object) -> bool:
        return str(name).strip().lower() == "title"

    if _is_json(content):
        record = json.loads(content)
        custom = record.get("properties") or []
        if isinstance(custom, dict):  # before Tiled 1.2
            custom = [{"name": name, "value": value} for name, value in custom.items()]
        others = [each for each in custom if not is_title(each.get("name"))]
        record["properties"] = [*others, {"name": "title", "type": "string", "value": title}]
        return _json_bytes(record)
    root = ElementTree.fromstring(content)
    if (table := root.find("properties")) is None:
        root.insert(0, table := ElementTree.Element("properties"))
    table[:] = [each for each in table if not is_title(each.get("name"))]
    ElementTree.SubElement(table, "property", name="title", value=title)
    return _xml_bytes(root)
