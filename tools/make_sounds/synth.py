"""A few oscillators, filters and envelopes, on plain lists of samples."""

import math
import random
from collections.abc import Callable
from itertools import zip_longest

RATE = 22050

Wave = list[float]
Curve = Callable[[float], float]  # over a sound's progress, from 0 to 1


def glide(start: float, end: float) -> Curve:
    return lambda progress: start * math.pow(end / start, progress)


def _steps(seconds: float) -> list[float]:
    count = int(seconds * RATE)
    return [index / count for index in range(count)]


def tone(
    seconds: float, pitch: float | Curve, overtones: tuple[tuple[float, float], ...] = ()
) -> Wave:
    """Each overtone is a ratio of the pitch, and a strength."""
    wave, phase = [], 0.0
    for progress in _steps(seconds):
        phase += math.tau * (pitch(progress) if callable(pitch) else pitch) / RATE
        wave.append(
            math.sin(phase) + sum(gain * math.sin(phase * ratio) for ratio, gain in overtones)
        )
    return wave


def hiss(seconds: float, centre: float | Curve, width: float, seed: int = 0) -> Wave:
    """Noise through a resonant band filter. A smaller width rings more."""
    rng, low, band, wave = random.Random(seed), 0.0, 0.0, []
    for progress in _steps(seconds):
        pitch = min(centre(progress) if callable(centre) else centre, RATE / 7)
        speed = 2 * math.sin(math.pi * pitch / RATE)
        low += speed * band
        band += speed * (rng.uniform(-1, 1) - low - width * band)
        wave.append(band)
    return levelled(wave, 1)


def struck(wave: Wave, decay: float = 6) -> Wave:
    """A sharp start that dies away."""
    count = len(wave)
    return [
        sample * min(1, index / 30) * math.exp(-decay * index / count) * (1 - index / count)
        for index, sample in enumerate(wave)
    ]


def swelled(wave: Wave, peak: float = 0.3) -> Wave:
    count = len(wave)
    shape = (min(index / count / peak, (1 - index / count) / (1 - peak)) for index in range(count))
    return [
        sample * math.sin(level * math.pi / 2) ** 2
        for sample, level in zip(wave, shape, strict=True)
    ]


def at(seconds: float, wave: Wave, gain: float = 1) -> Wave:
    return [0.0] * int(seconds * RATE) + [sample * gain for sample in wave]


def mix(*waves: Wave) -> Wave:
    return [sum(samples) for samples in zip_longest(*waves, fillvalue=0.0)]


def echoed(wave: Wave) -> Wave:
    return mix(wave, at(0.083, wave, 0.25), at(0.151, wave, 0.14), at(0.237, wave, 0.07))


def levelled(wave: Wave, peak: float) -> Wave:
    loudest = max(map(abs, wave))
    return [sample * peak / loudest for sample in wave]
