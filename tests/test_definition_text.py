"""A card's sentence is written from its data, and the bundled cards are fit to show."""

from typing import get_args

import pytest
from msgspec.structs import replace

from game.content.abilities import (
    COLOURS,
    EFFECT_KINDS,
    LASTING_KINDS,
    NAMING_KINDS,
    PLAIN_KINDS,
    TRIGGER_AIMS,
    WHENS,
    Ability,
    Condition,
    Effect,
    Once,
    SavingThrow,
)
from game.content.field import Element, FeatureKind, Hazard
from game.content.sheets import Character, Club, Team
from game.content.statuses import (
    FIGHT_CHANGES,
    FORBIDDEN,
    MATCH_CHANGES,
    MATCH_FORBIDDEN,
    THROW_CHANGES,
    Status,
)
from game.files.definitions import bundled_definitions
from game.files.teams import bundled_teams, load_team
from game.paths import ASSETS
from game.text.combat.cards import effect_text, effects_text
from game.text.combat.triggers import trigger_text
from game.text.definitions import element_text, feature_text, status_text
from game.text.encounters import rivals_title
from game.text.titles import flavour, localised
from game.text.translation import LANGUAGES, use_language

BUNDLED = bundled_definitions()
SHOWN = {"id", "name", "text", "picture", "bundled"}
SAVES = [SavingThrow("str", 10), SavingThrow("dex", 10), SavingThrow("dex", 11)]
TRIGGER = Ability("a", "A", "self", (Effect("heal", 1),), when="hurt")


@pytest.fixture(params=LANGUAGES)
def any_language(request):
    use_language(request.param)
    yield
    use_language("en")


def changes(keys):
    return [((key, amount),) for key in dict.fromkeys(keys) for amount in (5, -5, 10)]


def each_changes_the_words(words, base, variants, unsaid=SHOWN):
    assert set(variants) == set(base.__struct_fields__) - unsaid
    things = {base, *(replace(base, **{k: v}) for k, values in variants.items() for v in values)}
    assert len(set(map(words, things))) == len(things)


@pytest.mark.parametrize("kind", EFFECT_KINDS)
def test_every_key_of_an_effect_is_said(any_language, kind):
    numbered = kind not in (*PLAIN_KINDS, *NAMING_KINDS, "move")
    tests = {"has": "wet", "lacks": "wet", "line": "back", "at_most": 0}
    variants = {
        "amount": [2, "X", "dealt", "1d4", "2d4", "1d4+1", "1d4-1"] * numbered,
        "turns": [0, 2, None] if kind == "status" else [2, "X"] * (kind in LASTING_KINDS),
        "line": ["back"] * (kind == "move"),
        "on_self": [True],
        "names": ["wolf"] * (kind in NAMING_KINDS),
        "colour": COLOURS * (kind == "gain_mana"),
        "count": [2, "X"] * (kind == "summon"),
        "saved": ["full", "half"][: 1 + numbered],
        "only_if": [Condition(**{key: value}) for key, value in tests.items()]
        + [Condition("asleep"), Condition(line="front"), Condition(at_most=50), Condition(**tests)],
    }
    base = Effect(kind, 1, 1, "front", names="rat", colour="red")
    each_changes_the_words(effect_text, base, variants, {"kind"})


def test_every_key_of_a_trigger_is_said(any_language):
    variants = {
        "target": TRIGGER_AIMS,
        "effects": [(Effect("heal", 2),), TRIGGER.effects * 2],
        "reach": [True],
        "save": SAVES,
        "when": WHENS,
        "once": get_args(Once),
    }
    base = replace(TRIGGER, target="rivals")
    each_changes_the_words(trigger_text, base, variants, SHOWN | {"cost", "energy", "evolves"})
    assert len({effects_text(replace(TRIGGER, save=save)) for save in (None, *SAVES)}) == 4


def test_every_key_of_a_status_is_said(any_language):
    variants = {
        "changes": changes(FIGHT_CHANGES + MATCH_CHANGES),
        "forbids": [FORBIDDEN[start:end] for end in range(10) for start in range(end)],
        "taunts": [True],
        "ailment": [True],
        "triggers": [(TRIGGER,), (TRIGGER, TRIGGER)],
    }
    each_changes_the_words(status_text, Status("a", "A"), variants)


def test_every_key_of_a_feature_is_said(any_language):
    variants = {
        "blocks": [("steps",), ("steps", "throws")],
        "standing": changes(MATCH_CHANGES),
        "forbids": [(deed,) for deed in MATCH_FORBIDDEN],
        "crossing": changes(THROW_CHANGES),
        "hazard": [Hazard(save.stat, save.dc, f) for save in SAVES for f in ("prone", "drop")],
    }
    each_changes_the_words(feature_text, FeatureKind("a", "A"), variants)


def test_every_key_of_a_sphere_is_said(any_language):
    variants = {
        "points": [0, 2],
        "holder": changes(MATCH_CHANGES),
        "ignites_after": [0, 1, 2],
        "interception": [-1, 1],
        "aura": changes(THROW_CHANGES),
        "mana": COLOURS,
    }
    each_changes_the_words(element_text, Element("a", "A", 1), variants)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("stunned", "Cannot act in a fight. A cleanse ends it."),
        ("vengeful", "When an ally falls: gain 1 AP."),
        ("undying", "When they fall (once a fight): rise at once."),
        ("thorny", "When a rival hurts them, on whoever dealt it: 2 damage."),
        ("bloodthirsty", "When their attack wounds: heal as much as was dealt."),
    ],
)
def test_how_a_status_reads(key, words):
    assert status_text(BUNDLED.statuses[key], BUNDLED) == words


def test_speed_reads_with_its_unit():
    assert status_text(Status("a", "A", changes=(("speed", -5),))).endswith("5 ft.")


@pytest.mark.parametrize(
    ("creatures", "name"),
    [
        (["goblin", "goblin", "ogre"], "Goblin × 2, Ogre"),
        (["goblin"] * 3 + ["lich", "skeleton", "skeleton", "troll", "ogre"], "Lich and company"),
    ],
)
def test_an_encounter_is_called_after_its_rivals_in_whole_words(creatures, name):
    horde = Team(Club("Creatures", "#C8504A", "moon"), tuple(map(BUNDLED.creature, creatures)))
    assert rivals_title(horde, 40) == name
    assert rivals_title(Team(Club("Owls", "#C8504A", "moon"), (Character("Ana"),)), 40) == "Owls"


def test_a_bundled_creature_and_its_summons_enter_in_the_table_s_language():
    lich = BUNDLED.creature("lich")
    own = replace(lich, bundled=False)
    use_language("es")
    try:
        names = [each.name for each in (localised(lich), *localised(lich).creatures_used)]
        assert names == ["Liche", "Esqueleto"]
        assert flavour(lich) != lich.text
        assert (localised(own).name, flavour(own)) == ("Lich", lich.text)
    finally:
        use_language("en")


def test_the_bestiary():
    creatures = BUNDLED.creatures.values()
    assert len({(each.knows, each.innate, each.traits) for each in creatures}) == len(creatures)
    bosses = [each for each in creatures if each.turns_a_round > 1]
    assert len(creatures) >= 14 and len(bosses) >= 3
    for boss in bosses:
        assert "bloodied" in [trigger.when for trait in boss.traits for trigger in trait.triggers]


def test_every_bundled_status_picture_is_an_icon():
    cards = BUNDLED.statuses.values()
    icons = {path.stem for path in (ASSETS / "art/icons").glob("*.svg")}
    assert {each.picture for each in cards if each.picture} <= icons


@pytest.mark.parametrize("team", bundled_teams())
def test_a_bundled_team_throws_no_dice_in_a_fight(team):
    members = load_team(bundled_teams()[team]).characters
    for sheet in (each for member in members for each in (member, *member.creatures_used)):
        triggers = [each for held in sheet.traits + sheet.statuses_used for each in held.triggers]
        assert isinstance(sheet.damage, int)
        for card in (*sheet.knows, *sheet.innate, *triggers):
            assert not card.save
            assert all(isinstance(e.amount, int) or e.amount == "X" for e in card.effects)
