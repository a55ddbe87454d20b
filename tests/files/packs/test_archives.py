import stat
import warnings
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files import archives
from game.files.archives import read_zip, unzipped, zipped
from game.files.faults import FileFault
from game.files.together import write_together

PATH = Path("sent.zip")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *(
            (name, "leads out")
            for name in ("/top", "../up", "a/../../up", "..\\up", "C:/x", "c:x", "\\\\far\\x")
        ),
        *(
            (name, "every computer")
            for name in ("NUL", "a/con.toml", "COM1.png", "a.", "a /b", "art:stream", "x" * 300)
        ),
        *((name, "twice") for name in ("PACK.toml", "Art/b.png", "pack.toml/inside", "art")),
    ],
)
def test_a_name_that_is_not_safe_everywhere_is_refused(name, cause):
    with pytest.raises(FileFault, match=cause):
        unzipped(PATH, zipped({"pack.toml": b"", "art/a.png": b"", name: b""}))


def test_links_repeats_and_unbounded_compression_are_refused(tmp_path):
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    for entry, method, cause in ((link, 0, "link"), ("a", 0, "twice"), ("b", 12, "compression")):
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(tmp_path / "z", "w") as file:
            file.writestr("a", "1")
            file.writestr(entry, "a", method)
        with pytest.raises(FileFault, match=cause):
            read_zip(tmp_path / "z")


def test_what_a_file_manager_adds_is_left_out():
    files = {"pack.toml": b"1", "art/é.png": b"2"}
    finder = {f"Équipe v1./{name}": data for name, data in files.items()}
    finder |= {"Équipe v1./": b"", "__MACOSX/Équipe v1./._pack.toml": b"x", ".DS_Store": b"x"}
    windows = {"a\\a\\pack.toml": b"1", "a\\a\\art\\e\u0301.png": b"2", "a\\Thumbs.db": b"x"}
    assert unzipped(PATH, zipped(finder)) == unzipped(PATH, zipped(windows)) == files


def test_one_past_a_limit_is_refused_before_it_is_unpacked(monkeypatch):
    small = zipped({"a": bytes(1000)})
    size = small.rindex(b"PK\x01\x02") + 24

    def claiming(number):
        return small[:size] + number.to_bytes(4, "little") + small[size + 4 :]

    with pytest.raises(FileFault, match="damaged"):
        unzipped(PATH, claiming(10))
    monkeypatch.delattr(archives, "_unpacked")
    for content in (claiming(100_000_001), zipped({str(n): b"" for n in range(4001)})):
        with pytest.raises(FileFault, match="100 MB and 4000 files"):
            unzipped(PATH, content)


@settings(max_examples=120)
@given(st.integers(0, 1000), st.integers(0, 255), st.booleans())
def test_a_damaged_zip_is_refused_or_gives_the_contents_that_it_had(place, byte, cut):
    content = bytearray(zipped({"pack.toml": b"name" * 9, "b/c": b"x"}))
    content[place % len(content)] = byte
    try:
        found = unzipped(PATH, bytes(content[:place] if cut else content))
    except FileFault as fault:
        assert fault.path == PATH
    else:
        assert set(found.values()) <= {b"name" * 9, b"x"}


def test_files_are_written_together_or_not_at_all(tmp_path):
    (tmp_path / "old").write_bytes(b"old")
    (tmp_path / "blocked").mkdir()
    files = {tmp_path / "old": b"new", tmp_path / "deep/er/new": b"new"}
    with pytest.raises(OSError, match="blocked"):
        write_together(files | {tmp_path / "blocked": b""})
    assert sorted(each.name for each in tmp_path.rglob("*")) == ["blocked", "old"]
    assert (tmp_path / "old").read_bytes() == b"old"
    write_together(files)
    assert {each: each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()} == files
