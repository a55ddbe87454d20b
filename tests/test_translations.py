"""The catalogues are whole, the fonts can draw them, and the player gets the language asked for."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

from game.cli import main
from game.files import library
from game.paths import ASSETS
from game.text.combat import names
from game.text.titles import title
from game.text.translation import LANGUAGES, use_language
from game.ui.gfx import fonts
from tests.ui.table import Player
from tools.update_translations import ROOT, TRANSLATED, catalogue, template

SHOT = """
game = "match"
players = [
  { name = "Fireball", team = "home", at = "k5", holds = "water" },
  { name = "Rex", team = "away", at = "c2" },
]
dice = { Fireball = [20] }
turns = ["Fireball shoot"]
"""
# The match was first played in Spanish and the fight in French, and their players know these.
GLOSSARY = {
    "es": "esferas elementales, Fuego, Agua, Tierra, Aire, aro, campo, casilla, pies, partido, "
    "turno, movimiento, acción, otro movimiento, pase, autopase, tiro, robo, empuje, barrida, "
    "tacleo, trayectoria, línea de tiro, aro libre, recoger, interceptar, otra acción, tirada, "
    "tirada de salvación, desventaja, 20 natural, fallo crítico, fuerza, destreza, DC, "
    "obstáculos, ayudas, DM",
    "fr": "MJ, points d’action, PA, première ligne, ligne arrière, corps à corps, à distance, "
    "se positionner, attaquer, canaliser, réserve, mana incolore, endurance, résilience, énergie, "
    "capacités acquises, innées, de puissance, utilitaire, ultime, phase d’entretien, principale, "
    "d’attaque, seconde phase principale, de fin, debout, à terre, coup de grâce, réanimation, "
    "providence, capituler",
}
LOOK_UPS = {"_": 1, "ngettext": 2, "pgettext": 2}  # and how many arguments are extracted
# The contexts whose sentences are in the assets.
CONTENT = ("bundled name", "bundled text", "lesson", "story")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@cache
def sentences(code):
    """By context and English. English has its own words."""
    messages = template() if code == "en" else catalogue(code)
    return {
        (each.context, forms(each.id)[0]): forms(each.id if code == "en" else each.string)
        for each in messages
        if each.id
    }


def said(code, english, context=None):
    return sentences(code)[context, english][0]


def catalogue_text(code):
    return " ".join(form for each in sentences(code).values() for form in each)


def rulebook_text(code):
    paths = (ASSETS / "rulebook").glob(f"*.{code}.md")
    return " ".join(path.read_text(encoding="utf-8") for path in paths)


def placeholders(text):
    named = {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name}
    return named | set(re.findall(r"%(?:\(\w+\))?[sr]\b", text))


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_sentence_is_translated_and_none_is_obsolete(code):
    assert sentences(code).keys() == sentences("en").keys(), "Run tools.update_translations."
    assert not [key for key, each in sentences(code).items() if not all(each)]
    messages = catalogue(code)
    assert not messages.obsolete
    assert not [each.id for each in messages if each.id and each.fuzzy]


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_plural_form_keeps_the_placeholders(code):
    plurals = catalogue(code).num_plurals
    for key, translated in sentences(code).items():
        english = sentences("en")[key]
        assert len(translated) == (plurals if len(english) > 1 else 1), key
        singular, *others = map(placeholders, translated)
        # French uses the singular for nought too, so it may need a count that English omits.
        assert singular in map(placeholders, english), key
        assert all(each == placeholders(english[-1]) for each in others), key


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("face", ["body", "bold", "title"])
def test_every_character_has_a_glyph(code, face):
    text = catalogue_text(code) + rulebook_text(code) + "".join(LANGUAGES.values())
    characters = set(text + text.upper()) - {"\n"}
    # A line that the title face cannot draw goes to the bold one, whole.
    outlines = fonts._outlines(fonts.body_font_path(face != "body"))
    assert not [each for each in characters if not fonts._covers(outlines, each)]
    if face == "title":
        assert not [c for c in set(text) if c.isalpha() and not fonts._is_cinzel(c, face)]


@pytest.mark.parametrize("code", GLOSSARY)
def test_the_terms_that_the_first_players_know_are_kept(code):
    text = (catalogue_text(code) + rulebook_text(code)).replace("'", "’").casefold()
    terms = GLOSSARY[code].casefold().split(", ")
    assert not [term for term in terms if not re.search(rf"\b{term}\b", text)]


def look_ups(node, deferred=False):
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) in LOOK_UPS:
        yield node, deferred
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from look_ups(child, deferred or (is_function and field == "body"))


def test_sentences_are_literal_and_never_looked_up_at_import():
    for path in (ROOT / "game").rglob("*.py"):
        for call, deferred in look_ups(ast.parse(path.read_text(encoding="utf-8"))):
            words = call.args[: LOOK_UPS[call.func.id]]
            literal = all(isinstance(each, ast.Constant) for each in words)
            content = call.func.id == "pgettext" and getattr(words[0], "value", None) in CONTENT
            assert deferred and (literal or content), f"{path}:{call.lineno}"


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, text=SHOT):
        (tmp_path / "play.toml").write_text(text, encoding="utf-8")
        words = [str(tmp_path / word) if word == "play.toml" else word for word in arguments]
        try:
            main(words)
        except SystemExit:
            assert "--help" in words
        return " ".join("".join(capsys.readouterr()).split())

    return run


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("by_flag", [True, False], ids=["flag", "system"])
def test_the_log_the_errors_and_the_help_speak_the_language(run, monkeypatch, code, by_flag):
    flag = ("--lang", code) if by_flag else ()
    if not by_flag:
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("LANG", f"{code}_CA.UTF-8")

    def words(english, **values):
        return " ".join(said(code, english).format(**values).split())

    log = run("scenario", "play.toml", *flag)
    assert words("Turn {turn}", turn=1) in log and "Turn 1" not in log
    error = run("check", "play.toml", *flag, text=SHOT.replace('"away"', '"home"'))
    alone = "The team “{side}” has {count} members. Give it 1 to {most}."
    assert words(alone, side="away", count=0, most=6) in error
    usage = run(*flag, "--help")
    assert words("show the version and exit") in usage and "show this help" not in usage
    assert "Turn 1" in run("scenario", "play.toml", "--lang", "en")


def test_a_language_that_the_game_does_not_speak_gives_english(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert "Turn 1" in run("scenario", "play.toml")


def test_switching_in_mid_game_changes_the_log_but_no_name(tmp_path):
    player = Player.at(tmp_path, SHOT, (960, 540))

    def log():
        page, box = player.scene.page, player.control("log").box
        return {each.text for each in page.written if box.contains(each.box)}

    try:
        english = log()
        for code in (*TRANSLATED, "en"):
            player.click("menu")
            player.click("settings")
            player.choose("language", LANGUAGES[code])
            player.click("close")
            player.click("resume")
            assert said(code, "Turn {turn}").format(turn=2) in log()
            assert (log() == english) == (code == "en")
            assert any("Fireball" in line for line in log())
    finally:
        player.close()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_name_of_the_players_own_is_never_translated(home, code):
    spell = '[abilities.mine]\nname = "Fireball"\nenergy = 1\ntarget = "self"\n'
    for name, text in (
        ("abilities", spell + "effects = [{ heal = 1 }]"),
        ("teams", 'name = "Ember Court"\n[[characters]]\nname = "Ana"'),
    ):
        (home / name).mkdir(parents=True)
        (home / name / "mine.toml").write_text(text, encoding="utf-8")
    use_language(code)
    abilities, teams = library.abilities(), library.teams().by_id
    for own, bundled in (
        (abilities["mine"], abilities["fireball"]),
        (teams["mine"].club, teams["ember-court"].club),
    ):
        assert title(own) == own.name == bundled.name != title(bundled)
        assert title(bundled) == said(code, bundled.name, "bundled name")


@pytest.mark.parametrize(
    ("code", "expected"),
    [("en", "1 blue, 2 red"), ("es", "1 azul, 2 rojos"), ("fr", "1 bleu, 2 rouges")],
)
def test_a_colour_of_mana_agrees_with_its_number(code, expected):
    use_language(code)
    assert names.mana((0, 1, 0, 2, 0)) == expected
