"""The rulebook's source: its translations, the pages made from it, and the links into it."""

import re
from collections import Counter
from typing import get_args

import pytest

import game.session  # noqa: F401 (it imports every kind of event)
from game.content.abilities import Aim, EffectKind
from game.content.field import ORIGINALS, Element, FeatureKind
from game.content.statuses import Status
from game.files.house_rules import HouseRules, rules_table
from game.files.rulebook import GAMES, NUMBER, TextTable, all_rules, load_book, source_path
from game.machine.prompts import Event
from game.paths import ASSETS
from game.rules.match.actions import Action
from game.rules.match.bonuses import named
from game.rules.match.events import Landing
from game.text import rule_refs
from tools.write_rules import page_path, page_text

ENGLISH = all_rules("en")
MOVEMENT_ONLY = ("pillar", "hedge", "mud", "spring")  # they change no roll


def shape(rule):
    text = " ".join([rule.title, *rule.texts])
    return {
        "marks": [each.count("†") for each in (rule.title, *rule.texts)],
        "blocks": [
            [len(row) for row in block.rows] if isinstance(block, TextTable) else block.bullet
            for block in rule.blocks
        ],
        "references": NUMBER.findall(text),
        "code": re.findall("`.+?`", text),
        "numbers": Counter(re.findall(r"[+−]?\d+", text)).keys() - {"1"},
        "bold": text.count("**"),
        "picture": rule.picture and rule.picture.name,
    }


@pytest.mark.parametrize("which", GAMES)
def test_the_rules_pages_are_up_to_date(which):
    written = page_path(which).read_text(encoding="utf-8")
    assert written == page_text(which), "run python -m tools.write_rules"


def test_every_rule_is_there_in_order():
    numbers = [rule.number for rule in ENGLISH.values() if rule.number]
    lasts = {"M": 20, "C": 17, "H": 12}
    assert numbers == [f"{book}{n + 1}" for book, last in lasts.items() for n in range(last)]


@pytest.mark.parametrize("language", ["es", "fr"])
def test_a_translation_has_the_same_rules_marks_and_tables(language):
    assert all(source_path(which, language) != source_path(which, "en") for which in GAMES)
    translated = all_rules(language)
    assert list(translated) == list(ENGLISH)
    for key, rule in ENGLISH.items():
        assert shape(translated[key]) == shape(rule), key


def test_a_language_with_no_rulebook_reads_the_english_one():
    assert load_book("match", "de") == load_book("match", "en")


def rows(key):
    return next(block for block in ENGLISH[key].blocks if isinstance(block, TextTable)).rows[1:]


def test_every_house_rule_effect_and_target_is_listed():
    listed = [row[0].strip("`") for row in (*rows("match-house"), *rows("combat-house"))]
    assert listed == list(rules_table(HouseRules())) == list(rule_refs.HOUSE_RULES)
    assert len(rows("effects")) == len(get_args(EffectKind))
    assert len(rows("targets")) == len(get_args(Aim))


def test_every_event_action_and_landing_has_a_rule():
    events = {kind for kind in Event.__subclasses__() if kind.__module__.startswith("game.")}
    assert events == set(rule_refs.EVENTS)
    assert set(get_args(Action)) == set(rule_refs.ACTIONS)
    assert set(get_args(Landing)) == set(rule_refs.LANDINGS)


def named_in(path, function):
    """The keys of the table in which a function of game/text looks up its words."""
    source = (ASSETS.parent / "game/text/match" / path).read_text(encoding="utf-8")
    body = source.split(f"def {function}(")[1].split("\ndef ")[0]
    return set(re.findall(r'^ +"([a-z-]+)":', body, re.MULTILINE))


def test_every_roll_and_modifier_that_can_be_shown_has_a_rule():
    assert named_in("rolls.py", "roll_headline") == set(rule_refs.ROLLS)
    own = (Status("own", "Own"), Element("own", "Own", points=1), FeatureKind("own", "Own"))
    givers = [each for each in (*ORIGINALS, *own) if each.id not in MOVEMENT_ONLY]
    given = [named(each, 1) for each in givers]
    given += [named(each, 1, aura=True) for each in givers if each.id in ("earth", "own")]
    assert {each.source for (each,) in given} | {"str", "dex", "dm"} == set(rule_refs.MODIFIERS)


def test_every_reference_leads_to_a_rule():
    tables = ("HOUSE_RULES", "ROLLS", "MODIFIERS", "ACTIONS", "LANDINGS", "EVENTS")
    cited = {key for table in tables for key in getattr(rule_refs, table).values()}
    cited |= {key for rule in ENGLISH.values() for key in NUMBER.findall(" ".join(rule.texts))}
    assert cited <= set(ENGLISH)
