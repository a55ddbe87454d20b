"""The journal as one HTML page, with its pictures inside it."""

import base64
import io
from functools import cache

import jinja2
import pygame

from game.campaign.league import standings
from game.campaign.ledger import Note, Played
from game.campaign.state import Campaign
from game.content.sheets import Character, Club
from game.files.writing import export
from game.machine.sides import Side
from game.paths import ASSETS
from game.text import teams
from game.text.campaign import journal
from game.text.campaign.entries import journal_rows
from game.text.campaign.names import standing_name
from game.text.failures import write_failure
from game.text.titles import title
from game.text.translation import _, language
from game.ui.gfx import art, medallions
from game.ui.screens.campaign.keeper import Keeper
from game.ui.screens.sharing.exporting import Exported
from game.ui.shell.dialog import Message

_SIZE = 128


def journal_page(campaign: Campaign) -> str:
    """What is struck out is left out. Each picture is stored once, and shown by its number."""
    pictures: list[str] = []

    def keep(picture: pygame.Surface) -> int:
        pygame.image.save(picture, png := io.BytesIO(), "picture.png")
        pictures.append(base64.b64encode(png.getvalue()).decode())
        return len(pictures)

    @cache
    def crest(club: Club, side: Side) -> int:
        return keep(medallions.crest(club, side, _SIZE))

    @cache
    def icon(name: str) -> int:
        return keep(art.icon(name, _SIZE // 2, "#8A6526"))

    def portrait(sheet: Character, team: str) -> int:
        return keep(medallions.portrait(sheet, campaign.clubs[team].colour, "home", _SIZE))

    league = campaign.charter.league
    rows = [row for row in journal_rows(campaign) if not row.struck]
    source = (ASSETS / "journal.html").read_text(encoding="utf-8")
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    return environment.from_string(source).render(
        campaign=campaign,
        rows=rows,
        games={row.number for row in rows if isinstance(row.deed, Played)},
        notes={row.number for row in rows if isinstance(row.deed, Note)},
        places=standings(league, campaign.fixtures) if league else [],
        faces={key: portrait(each.sheet, each.team) for key, each in campaign.members.items()},
        crest=crest,
        icon=icon,
        pictures=pictures,
        journal=journal,
        title=title,
        result=teams.result_phrase,
        standing_name=standing_name,
        language=language(),
        words={"journal": _("Journal"), "level": _("Level"), "standings": _("Standings")},
    )


def export_journal(keeper: Keeper) -> None:
    app, campaign = keeper.app, keeper.campaign
    try:
        path = export("journals", campaign.charter.name, ".html", journal_page(campaign))
    except OSError as error:
        app.push(Message(app, _("It could not be exported"), write_failure(error)))
    else:
        advice = _("It opens in any browser, and prints. It needs no other file.")
        app.push(Exported(app, path, _("Your journal is ready"), advice))
