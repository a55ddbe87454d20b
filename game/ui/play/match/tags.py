"""What players wear on the board, laid out so that nothing covers a tag, a sphere or a face.

A tag is a label under its player if there is room, and otherwise an icon in their own square.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.match.actions import PlayerId
from game.rules.match.choices import verb_of
from game.rules.match.position import Match
from game.text.match import names
from game.text.translation import _, language
from game.ui.gfx.canvas import Canvas, centred, recorder
from game.ui.gfx.repaint import Stroke
from game.ui.play.match import badges
from game.ui.play.match.camera import Camera
from game.ui.play.match.stage import SPHERE_RADIUS, Puppet, Stage, ground

_SMALLEST_TAGGED_SQUARE = 44
_HEAT = "#FF9A4A"
# In squares, from the feet of a figure that faces right.
_BELOW = 0.38
_ICON, _BADGE = 0.36, 0.28
_SLOTS = ((-0.315, -0.47), (-0.315, -0.1), (0.315, -0.1), (0.315, -0.47), (-0.35, -0.8), (0, 0.1))
_BODY = FRect(-0.28, -1.1, 0.56, 1.1)


class Tag(NamedTuple):
    words: str
    icon: str | None
    colour: str


class Placed(NamedTuple):
    tag: Tag
    box: FRect  # in squares
    whose: PlayerId | None


def _tag_of(
    match: Match, stage: Stage, who: PlayerId, selected: PlayerId | None, colour: str
) -> Tag | None:
    player, puppet = match.players[who], stage.puppets[who]
    if action := stage.intents.get(who):
        return Tag(names.verb(verb_of(action)), verb_of(action), colour)
    left = match.turns_to_ignite(who)
    if left is not None and puppet.holds == player.holds and not stage.resolving:
        heat = _("Heat {heat}/{limit}").format(heat=player.heat, limit=player.heat + left)
        return Tag(_("Ignited") if left <= 0 else heat, "flame", _HEAT)
    if player.prone and puppet.prone and not player.out:
        return Tag(_("Prone"), "prone", colour)
    return Tag(player.sheet.name, None, colour) if who == selected else None


def _text_size(camera: Camera) -> int:
    return 17 if camera.unit > 75 else 15


def _slots(puppet: Puppet, size: float) -> Iterator[FRect]:
    x, y = puppet.at
    for across, down in _SLOTS:
        yield centred((size, size), (x - across if puppet.faces_left else x + across, y + down))


def lay_out(
    canvas: Canvas, camera: Camera, stage: Stage, match: Match, selected: PlayerId | None
) -> list[Placed]:
    taken = [centred((2 * SPHERE_RADIUS,) * 2, (at.x, at.y)) for at in stage.spheres_seen()]
    bodies = [_BODY.move(puppet.at) for puppet in stage.puppets]
    size, unit = _text_size(camera), camera.unit
    placed: list[Placed] = []

    def place(tag: Tag, box: FRect, who: PlayerId | None) -> bool:
        if free := box.collidelist(taken) < 0:
            taken.append(box)
            placed.append(Placed(tag, box, who))
        return free

    def label(tag: Tag, feet: Vector2, who: PlayerId | None) -> bool:
        width, height = canvas.tag_size(tag.words, bool(tag.icon), size)
        box = centred((width / unit, height / unit), (feet.x, feet.y + _BELOW))
        return box.collidelist(bodies) < 0 and place(tag, box, who)

    def icon(tag: Tag, who: PlayerId, side: float) -> bool:
        bare = tag._replace(words="")
        return any(place(bare, box, who) for box in _slots(stage.puppets[who], side))

    on_field = [who for who, player in enumerate(match.players) if not player.out]
    for who in on_field:
        tag = _tag_of(match, stage, who, selected, canvas.palette[match.players[who].side])
        if tag and not label(tag, stage.puppets[who].at, who) and tag.icon:
            icon(tag, who, _ICON)
    for who in on_field:
        for badge in badges.on_board(match, match.players[who]):
            icon(Tag("", badge.icon, badge.colour), who, _BADGE)
    for sphere in stage.spheres:
        if sphere.reserved:
            colour = canvas.palette[match.players[sphere.reserved.thrower].side]
            label(Tag(_("Reserved"), None, colour), ground(sphere.at), None)
    return placed


class Tags:
    """They are drawn afresh only when somebody or something has moved."""

    def __init__(self) -> None:
        self._drawn_for: object = None
        self._strokes: list[Stroke] = []

    def draw(
        self, canvas: Canvas, camera: Camera, stage: Stage, match: Match, selected: PlayerId | None
    ) -> None:
        stands = [(*p.at, p.faces_left, p.holds, p.prone) for p in stage.puppets]
        scene = match, selected, stands, dict(stage.intents), list(stage.spheres), stage.resolving
        now = scene, camera.origin, camera.pixels, canvas.scale, canvas.palette, language()
        if now != self._drawn_for:
            self._drawn_for, self._strokes = now, []
            unseen = recorder(self._strokes, canvas.scale, canvas.palette)
            _draw(unseen, camera, stage, match, selected)
        canvas.put_all(self._strokes)


def _draw(
    canvas: Canvas, camera: Camera, stage: Stage, match: Match, selected: PlayerId | None
) -> None:
    if camera.unit < _SMALLEST_TAGGED_SQUARE:
        return
    for tag, box, _whose in lay_out(canvas, camera, stage, match, selected):
        centre = camera.project(Vector2(box.center))
        if tag.words:
            canvas.tag(tag.words, centre, tag.colour, tag.icon, _text_size(camera))
        elif tag.icon:
            badge = badges.Badge(tag.icon, tag.colour, ())
            badges.draw(canvas, badge, centre, round(box.width * camera.unit))
