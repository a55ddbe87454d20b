"""The arenas that the new-match screen offers. Each is loaded when it is first shown."""

from contextlib import suppress
from pathlib import Path

from game.files.arenas import ArenaFile, FieldFault, bundled_arenas, load_arena
from game.files.arenas.own import dropped_arenas, keep_dropped, own_arenas, real_path
from game.files.arenas.sources import Sources
from game.files.faults import FileFault
from game.files.typed import printable
from game.text.translation import pgettext


def remember_arena(path: Path) -> None:
    """Adds a dropped map to the list for good, if the user's folder can be written."""
    if real_path(path) not in _listed():
        with suppress(OSError):
            keep_dropped([*dropped_arenas(), real_path(path)])


def _listed() -> list[Path]:
    return [*map(real_path, bundled_arenas().values()), *own_arenas()]


class ArenaShelf:
    def __init__(self, wanted: Path | None = None) -> None:
        """`wanted` is listed even if it could not be remembered."""
        self._extra = [real_path(wanted)] if wanted else []
        self._loaded: dict[Path, tuple[Sources, ArenaFile | FileFault]] = {}
        self.places: dict[str, Path] = {}  # the bundled by id, and the user's own by path
        self.dropped: list[Path] = []
        self.look_again()

    def load(self, path: Path) -> ArenaFile | FileFault:
        if path not in self._loaded:
            sources = Sources()
            try:
                with sources.recording():
                    self._loaded[path] = sources, load_arena(path)
            except FileFault as fault:
                self._loaded[path] = sources, fault
        return self._loaded[path][1]

    def title(self, path: Path) -> str:
        """A map can be slow to load, so until it is shown it goes by its file's name."""
        found = self._loaded[path][1] if path in self._loaded else None
        if not isinstance(found, ArenaFile | FieldFault):
            return printable(path.stem)[:80]
        bundled = self.places.get(path.stem) == path
        return pgettext("bundled name", found.title) if bundled else found.title[:80]

    def look_again(self) -> bool:
        """Returns whether the list, or any file of a loaded map, has changed."""
        bundled = {name: real_path(path) for name, path in bundled_arenas().items()}
        own = (path for path in (*own_arenas(), *self._extra) if path not in bundled.values())
        before, self.places = self.places, bundled | {str(path): path for path in own}
        self.dropped = [*map(real_path, dropped_arenas())]
        stale = [path for path, (sources, _) in self._loaded.items() if sources.changed()]
        for path in stale:
            del self._loaded[path]
        return bool(stale) or self.places != before

    def forget(self, path: Path) -> None:
        """Takes a dropped map off the list, and leaves its file. Raises `OSError`."""
        keep_dropped([each for each in self.dropped if each != path])
        self._extra = [each for each in self._extra if each != path]
