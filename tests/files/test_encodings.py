"""Short texts are where a guess at the encoding goes wrong."""

import pytest

from game.files.arenas import load_arena
from game.files.faults import FileFault
from game.files.kinds import kind_of
from game.files.typed import read_toml
from tests.files.arenas.drafts import custom, playable_map

WESTERN = ["é", "Æ", "Zoë", "Ñandú", "ÀÉÎÕÜ", "ÿþ", "Cœur d’été", "«Ça» — €5…", "°±§¶", "Bog"]
OTHERS = ["Ωmega", "Даша", "火の玉 Zoë", "🔥🔥", "שלום", "Zoe\u0308"]
FORMS = ['name="{0}"', 'name = "{0}"\r\n', '#{0}\nname = "{0}" ', '# coding: cp1252\nname="{0}"']
UNICODE = [(mark, code) for code in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", "\ufeff")]


@pytest.mark.parametrize(("mark", "encoding"), [*UNICODE, ("", "cp1252")])
def test_a_short_name_reads_as_it_was_typed(tmp_path, mark, encoding):
    path = tmp_path / "short.toml"
    for name in WESTERN if encoding == "cp1252" else WESTERN + OTHERS:
        for form in FORMS:
            path.write_bytes((mark + form.format(name)).encode(encoding))
            assert read_toml(path)["name"].raw == name


def test_an_empty_file_has_no_keys(tmp_path):
    for content in (b"", b"\xef\xbb\xbf", b"\xff\xfe"):
        (tmp_path / "empty.toml").write_bytes(content)
        assert read_toml(tmp_path / "empty.toml").raw == {}


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u200b"])
def test_a_space_that_toml_forbids_is_named(tmp_path, space):
    path = tmp_path / "pasted.toml"
    path.write_text(f'a = "x{space}y" # {space}\n', encoding="utf-8")
    assert read_toml(path)["a"].raw == f"x{space}y"
    path.write_text(f'a = "x"\nname{space}= "Bog"', encoding="utf-8")
    with pytest.raises(FileFault, match=r"Line 2: .*no-break"):
        read_toml(path)


def test_text_cut_in_mid_character_is_called_damaged(tmp_path):
    (tmp_path / "cut.toml").write_bytes('name = "Zoë"'.encode("utf-16")[:-1])
    with pytest.raises(FileFault, match="Save it as UTF-8"):
        read_toml(tmp_path / "cut.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1252"])
def test_a_map_is_read_in_the_encoding_that_it_declares(tmp_path, encoding):
    body = playable_map(tmp_path, custom(title="Arene")).read_text().split("?>")[-1]
    text = f'<?xml version="1.0" encoding="{encoding}"?>{body}'.replace("Arene", "Arène")
    path = tmp_path / "arena.xml"
    path.write_bytes(text.encode(encoding))
    assert (kind_of(path), load_arena(path).title) == ("arena", "Arène")
