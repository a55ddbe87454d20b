"""Each sound, with how loud it is beside the others."""

import random

from tools.make_sounds.synth import Wave, at, echoed, glide, hiss, mix, struck, swelled, tone

_BELL = ((2.0, 0.4), (2.76, 0.25), (5.4, 0.08))
_BRASS = ((2.0, 0.6), (3.0, 0.45), (4.0, 0.25), (5.0, 0.12))


def _knock(pitch: float, seed: int = 0) -> Wave:
    return mix(
        struck(hiss(0.05, pitch, 0.25, seed), 7), at(0, struck(tone(0.05, pitch / 2.7)), 0.5)
    )


def _thud(pitch: float, seconds: float = 0.2) -> Wave:
    return mix(
        struck(tone(seconds, glide(pitch, pitch / 2.5))),
        at(0, struck(hiss(0.07, pitch * 5, 1)), 0.6),
    )


def _notes(pitches: tuple[float, ...], gap: float, ring: float = 0.5) -> Wave:
    return echoed(
        mix(*(at(n * gap, struck(tone(ring, pitch, _BELL), 4)) for n, pitch in enumerate(pitches)))
    )


def _dice() -> Wave:
    bounces = (0, 0.11, 0.2, 0.29, 0.36, 0.42, 0.47, 0.51, 0.54)
    return mix(
        *(at(when, _knock(1900 + 370 * (n * 3 % 4), n), 1 - when) for n, when in enumerate(bounces))
    )


def _fire() -> Wave:
    rng = random.Random(1)
    crackle = (at(rng.uniform(0, 0.5), struck(hiss(0.012, 3000, 0.8, n)), 0.6) for n in range(16))
    return mix(swelled(hiss(0.65, glide(260, 900), 1.1), 0.2), *crackle)


def _water() -> Wave:
    rng = random.Random(2)
    pitches = (rng.uniform(380, 900) for _ in range(9))
    drops = (
        at(0.05 * n, struck(tone(0.09, glide(p, p * 1.9)), 3), 0.6) for n, p in enumerate(pitches)
    )
    return mix(at(0, swelled(hiss(0.6, glide(1800, 700), 0.9)), 0.5), *drops)


def _earth() -> Wave:
    stones = (at(0.07 + 0.075 * n, _knock(520 + 90 * (n * 2 % 5), n), 0.35) for n in range(5))
    return mix(swelled(hiss(0.55, glide(190, 90), 0.8), 0.15), _thud(130), *stones)


def _crowd() -> Wave:
    """A roar in the bands of an open vowel, with scattered clapping."""
    rng = random.Random(3)
    voices = (
        at(0, swelled(hiss(2.2, glide(band * 0.85, band), 0.45, band), 0.2), gain)
        for band, gain in ((420, 0.8), (760, 1), (1250, 0.7), (2600, 0.25))
    )
    claps = (
        at(rng.triangular(0.2, 2.1, 0.7), struck(hiss(0.02, rng.uniform(1200, 2600), 0.7, n)), 0.45)
        for n in range(90)
    )
    return mix(*voices, *claps)


def _fanfare(*notes: tuple[float, float, float]) -> Wave:
    return echoed(
        mix(
            *(at(when, swelled(tone(length, pitch, _BRASS), 0.08)) for when, pitch, length in notes)
        )
    )


def sounds() -> dict[str, tuple[Wave, float]]:
    return {
        "click": (_knock(1500), 0.2),
        "refused": (mix(_thud(220, 0.1), at(0.09, _thud(165, 0.14))), 0.35),
        "dice": (_dice(), 0.6),
        "step": (mix(_thud(150, 0.08), at(0.13, _thud(135, 0.08), 0.8)), 0.35),
        "fire": (_fire(), 0.65),
        "water": (_water(), 0.55),
        "earth": (_earth(), 0.7),
        "air": (
            mix(
                swelled(hiss(0.6, glide(600, 2400), 0.16), 0.5),
                at(0, swelled(hiss(0.6, 900, 1)), 0.4),
            ),
            0.45,
        ),
        "shadow": (
            echoed(swelled(mix(tone(0.6, glide(196, 92), _BRASS), tone(0.6, glide(208, 98))), 0.6)),
            0.45,
        ),
        "catch": (mix(_thud(260, 0.1), at(0.02, _notes((880,), 0, 0.25), 0.25)), 0.45),
        "bounce": (mix(_thud(200, 0.14), at(0.26, _thud(220, 0.1), 0.5)), 0.45),
        "goal": (
            _fanfare((0, 392, 0.16), (0.13, 523.3, 0.16), (0.26, 659.3, 0.7), (0.26, 784, 0.7)),
            0.6,
        ),
        "crowd": (_crowd(), 0.55),
        "victory": (
            _fanfare(
                (0, 392, 0.2),
                (0.2, 392, 0.12),
                (0.32, 523.3, 0.3),
                (0.64, 659.3, 1),
                (0.64, 784, 1),
                (0.64, 261.6, 1),
            ),
            0.6,
        ),
        "rumble": (swelled(hiss(1.3, glide(70, 140), 0.5), 0.5), 0.7),
        "swing": (swelled(hiss(0.28, glide(500, 2200), 0.5), 0.7), 0.4),
        "hit": (mix(_thud(170, 0.25), at(0, struck(tone(0.2, 1130, _BELL), 9), 0.25)), 0.8),
        "fall": (mix(_thud(110, 0.45), at(0.3, _thud(80, 0.5))), 0.85),
        "toll": (echoed(struck(tone(1.6, 146.8, _BELL), 3)), 0.65),
        "spell": (_notes((659.3, 987.8), 0.07, 0.35), 0.35),
        "channel": (
            echoed(swelled(tone(0.55, glide(220, 660), ((1.5, 0.5), (2.01, 0.4))), 0.7)),
            0.35,
        ),
        "heal": (_notes((523.3, 659.3, 784, 1046.5), 0.08), 0.4),
        "shield": (echoed(struck(tone(0.5, 440, ((1.5, 0.6), (3.02, 0.4))), 4)), 0.4),
        "fizzle": (
            mix(
                struck(hiss(0.45, glide(3000, 400), 0.5), 2),
                at(0, struck(tone(0.4, glide(700, 140)), 2), 0.4),
            ),
            0.45,
        ),
    }
