"""Zip files as names and bytes. Reading one writes nothing, and trusts nothing in it."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from game.files.faults import FileFault
from game.files.typed import printable, read_start
from game.text.translation import _

MEGABYTES = 100  # both zipped and unpacked
MOST_FILES = 4000

Files = dict[str, bytes]  # by relative name, with forward slashes

_MOST_BYTES = MEGABYTES * 1_000_000
_ENTRY_MARK = b"PK\x01\x02"
_IS_ENCRYPTED, _IS_UTF_8 = 0x1, 0x800
_CLUTTER = re.compile(r"__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_LEADS_OUT = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_NOT_PORTABLE = re.compile(
    r'[\x00-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)',
    re.IGNORECASE,
)
_LONGEST_NAME = 200  # bytes


def is_clutter(name: str) -> bool:
    """Whether a file manager left it."""
    return bool(_CLUTTER.fullmatch(name))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def read_tree(folder: Path, wanted: re.Pattern[str]) -> Files:
    """The files in it that are to be zipped. Raises `FileFault`."""
    files, room = {}, _MOST_BYTES
    for path in sorted(folder.rglob("*")):
        if wanted.fullmatch(name := path.relative_to(folder).as_posix()) and path.is_file():
            files[name] = read_start(path, room + 1)
            if (room := room - len(files[name])) < 0 or len(files) > MOST_FILES:
                raise _too_large(folder)
    return files


def read_zip(path: Path) -> Files:
    return unzipped(path, read_start(path, _MOST_BYTES + 1))


def unzipped(path: Path, content: bytes) -> Files:
    """Without a wrapping folder or a file manager's clutter. Raises `FileFault`.

    Every name can be joined to a folder on any system, and then stays inside it.
    """
    # Counted first, as listing a million entries is slow. Finder adds a hidden twin to each.
    if len(content) > _MOST_BYTES or content.count(_ENTRY_MARK) > 3 * MOST_FILES:
        raise _too_large(path)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = _entries(path, archive.infolist())
            return {name: _unpacked(archive, entry) for name, entry in entries.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError):
        message = _("This zip file is damaged or incomplete. Ask for a new copy.")
        raise FileFault(path, message) from None


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # with no size, it would inflate all of a liar


def _entries(path: Path, listed: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    if sum(entry.file_size for entry in listed) > _MOST_BYTES:
        raise _too_large(path)
    found: list[tuple[list[str], zipfile.ZipInfo]] = []
    for entry in listed:
        name = _name_of(entry)
        sort = stat.S_IFMT(entry.external_attr >> 16)
        if _LEADS_OUT.search(name) or sort not in (0, stat.S_IFREG, stat.S_IFDIR):
            message = _("“{name}” is a link, or leads out of the pack, so the pack is refused.")
            raise FileFault(path, message.format(name=printable(name[:80])))
        # The other methods unpack without a bound.
        is_plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if entry.flag_bits & _IS_ENCRYPTED or not is_plain:
            message = _("This zip file has a password or unusual compression. Zip it plainly.")
            raise FileFault(path, message)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if parts and not (name.endswith("/") or any(map(is_clutter, parts))):
            found.append((parts, entry))
    if len(found) > MOST_FILES:
        raise _too_large(path)
    depth = _wrapping([parts for parts, _entry in found])
    names = ["/".join(parts[depth:]) for parts, _entry in found]
    _check_names(path, names)
    return {name: entry for name, (_parts, entry) in zip(names, found, strict=True)}


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _IS_UTF_8:  # Finder writes it without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")  # as PowerShell writes them


def _wrapping(names: list[list[str]]) -> int:
    """How many folders are around everything."""
    levels = list(zip(*(parts[:-1] for parts in names), strict=False))
    return next((n for n, level in enumerate(levels) if len(set(level)) > 1), len(levels))


def _check_names(path: Path, names: Collection[str]) -> None:
    spellings: dict[str, str] = {}
    for name in names:
        if len(name.encode()) > _LONGEST_NAME or any(map(_NOT_PORTABLE.search, name.split("/"))):
            message = _("“{name}” is not a name that every computer allows. Rename it.")
            raise FileFault(path, message.format(name=printable(name[:80])))
        folders = [name[: slash.end()] for slash in re.finditer("/", name)]
        is_repeated = name.casefold() in spellings
        if is_repeated or any(
            spellings.setdefault(each.rstrip("/").casefold(), each) != each
            for each in (*folders, name)
        ):
            message = _("“{name}” is in the pack twice, or differs only in capitals. Remove one.")
            raise FileFault(path, message.format(name=printable(name[:80])))


def _too_large(path: Path) -> FileFault:
    message = _("A pack may unpack to {megabytes} MB and {files} files at most. This one is over.")
    return FileFault(path, message.format(megabytes=MEGABYTES, files=MOST_FILES))
