"""What a player's body does on the stage. Shares of an act are those of its key frames."""

from collections.abc import Sequence

from pygame import Vector2

from game.ui.gfx import theme
from game.ui.gfx.animation import Beat, Script, arch, ease, ease_out, together
from game.ui.gfx.effects import SPRAYS, Effects
from game.ui.gfx.figures.acts import Act
from game.ui.play.match.stage import Puppet

IMPACT = 0.09  # seconds for which everything stops
CROUCHED = 0.2  # of "reach"
_RUN_FRAMES, _RUN_SECONDS = 8, 0.42  # of two strides
_CONTACT: dict[Act, float] = {"shove": 0.55, "slide": 0.5}
_RECOILED = 0.2  # of "flinch"


def perform(puppet: Puppet, act: Act, seconds: float, start: float = 0, end: float = 1) -> Script:
    """Part of an act leaves them in its last pose. One who lies on the ground stays there."""

    def show(progress: float) -> None:
        share = start + (end - start) * progress
        over = progress == 1 and end in (0, 1) and act != "wind-up"
        puppet.acting = None if over or puppet.prone else (act, share)

    yield Beat(seconds, show)


def _glide(puppet: Puppet, end: Vector2, seconds: float, speeding_up: bool = False) -> Script:
    start = puppet.at

    def show(progress: float) -> None:
        puppet.at = start.lerp(end, progress**3 if speeding_up else ease_out(progress))

    yield Beat(seconds, show)
    puppet.at = end


class Acting:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects

    def together(self, *scripts: Script) -> Script:
        return together(*scripts, still=self._effects.still)

    def run(self, puppet: Puppet, way: Sequence[Vector2], seconds: float, dust: int = 3) -> Script:
        points = [puppet.at, *way]

        def show(progress: float) -> None:
            along = (progress + ease(progress)) / 2 * len(way)
            leg = min(int(along), len(way) - 1)
            puppet.face(points[leg + 1])
            puppet.at = points[leg].lerp(points[leg + 1], along - leg)
            frame = int(progress * seconds / _RUN_SECONDS * _RUN_FRAMES) % _RUN_FRAMES
            puppet.acting = None if progress == 1 or puppet.prone else ("run", frame / _RUN_FRAMES)

        if way:
            self._effects.spray(SPRAYS["dust"], puppet.at, dust)
            yield Beat(seconds, show)
            puppet.at = way[-1]
            self._effects.spray(SPRAYS["dust"], puppet.at, 2)

    def get_set(self, puppet: Puppet) -> Script:
        def show(progress: float) -> None:
            still = progress == 1 or puppet.prone or puppet.holds
            puppet.acting = None if still else ("reach", CROUCHED * round(2 * arch(progress)) / 2)

        yield Beat(0.3, show)

    def flinch(self, puppet: Puppet, seconds: float) -> Script:
        return perform(puppet, "flinch", seconds)

    def cheer(self, puppet: Puppet) -> Script:
        for _jump in range(2):
            yield from perform(puppet, "cheer", 0.7)

    def fall(self, puppet: Puppet) -> Script:
        yield from perform(puppet, "fall", 0.36, 0.3 if puppet.acting else 0)
        puppet.prone = True
        self._effects.spray(SPRAYS["dust"], puppet.at, 16, 1.8)
        yield Beat(2 * IMPACT)

    def get_up(self, puppet: Puppet) -> Script:
        puppet.prone, puppet.acting = False, ("get-up", 0)
        yield from perform(puppet, "get-up", 0.55)

    def skid(self, puppet: Puppet, end: Vector2) -> Script:
        dust = Beat(0.3, lambda _progress: self._effects.spray(SPRAYS["dust"], puppet.at))
        stagger = perform(puppet, "flinch", 0.5, _RECOILED)
        yield from self.together(_glide(puppet, end, 0.45), stagger, iter([dust]))

    def clash(self, puppet: Puppet, rival: Puppet, act: Act, won: bool) -> Script:
        start, meeting, contact = puppet.at, puppet.at.lerp(rival.at, 0.42), _CONTACT[act]
        puppet.face(rival.at)
        rival.face(puppet.at)
        yield from self.together(
            perform(puppet, act, 0.28, 0, contact),
            _glide(puppet, meeting, 0.28, speeding_up=True),
            *([] if won else [perform(rival, "reach", 0.28, 0, CROUCHED)]),
        )
        impact = meeting.lerp(rival.at, 0.6) - (0, 0.15 if act == "slide" else 0.55)
        self._effects.spray(SPRAYS["spark"], impact, 22 if won else 8)
        self._effects.ring(impact, theme.GOLD if won else theme.QUIET, 0.7)
        loser, winner = (rival, puppet) if won else (puppet, rival)
        yield from perform(loser, "flinch", IMPACT, _RECOILED, _RECOILED)
        yield from self.together(
            _glide(puppet, start, 0.26),
            perform(loser, "flinch", 0.26, _RECOILED),
            perform(winner, act, 0.26, contact)
            if won
            else perform(winner, "reach", 0.26, CROUCHED, 0),
        )
