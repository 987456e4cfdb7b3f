"""Random landscapes, and what is commonly done with them."""

import math
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from worlds.surfaces._projection import HEIGHT, SURVEY_SIZE, WIDTH, Field, Size, on_map

_WAVES_AN_OCTAVE = 12


def swell(
    random: Random, points: Field, frequency: float, octaves: int, gain: float = 0.6
) -> Field:
    """Rolling shapes that join up all round the ball, with a spread of about 1."""
    total, power = np.zeros_like(points[0]), 0.0
    for wave in range(octaves * _WAVES_AN_OCTAVE):
        octave = wave / _WAVES_AN_OCTAVE
        pitch, amplitude = frequency * 2**octave, gain**octave
        pole, turn = random.uniform(-1, 1), random.uniform(0, math.tau)
        ring = pitch * math.sqrt(1 - pole**2)
        along = ring * math.cos(turn) * points[0] + ring * math.sin(turn) * points[2]
        total += amplitude * np.sin(along + pitch * pole * points[1] + random.uniform(0, math.tau))
        power += amplitude**2 / 2
    return np.asarray(total / math.sqrt(power))


def warped(random: Random, points: Field, frequency: float, strength: float) -> Field:
    """Shapes that are drawn on these points twist and stretch."""
    drift = strength * np.stack([swell(random, points, frequency, 1) for _ in range(3)])
    return np.asarray(points + drift)


def static(random: Random, columns: int) -> Field:
    """From -1 to 1. The dice are Python's, since NumPy does not promise to repeat its own."""
    rows = columns * HEIGHT // WIDTH
    noise = np.frombuffer(random.randbytes(rows * columns), np.uint8).reshape(rows, columns)
    return noise.astype(np.float32) / 127.5 - 1


def grain(random: Random, size: Size, first: int, gain: float = 0.6) -> Field:
    """Fine detail: static that is `first` columns wide, and fainter static each twice as fine."""
    total, columns, amplitude = static(random, first), first * 2, gain
    while columns <= min(size[0], WIDTH // 2):
        finer = static(random, columns)
        total = resized(total, (columns, len(finer))) + amplitude * finer
        columns, amplitude = columns * 2, amplitude * gain
    return resized(total, size)


def crags(random: Random, size: Size) -> Field:
    """Sharp ridges and the valleys between them."""
    total: Field = np.zeros((1, 1), np.float32)
    for columns, amplitude in ((150, 1), (320, 0.55), (640, 0.3)):
        width = min(size[0], 2 * columns)
        step = (width, width * size[1] // size[0])
        ridges = 0.4 - 3.2 * abs(resized(_rounded(static(random, columns)), step))
        total = resized(total, step) + amplitude * ridges
    return resized(total, size)


def _rounded(noise: Field) -> Field:
    """Blurred, or the ridges would run along the rows and columns."""
    for axis in (0, 0, 1, 1):
        noise = (np.roll(noise, -1, axis) + 2 * noise + np.roll(noise, 1, axis)) / 4
    return noise


def resized(field: Field, size: Size) -> Field:
    if field.shape[::-1] == size:
        return field
    return np.asarray(Image.fromarray(field).resize(size, Image.Resampling.BICUBIC))


def above(field: Field, share: float) -> Field:
    """A surveyed field, lowered until only this share of the world stands above zero."""
    if not 0 < share < 1:
        return field - float(field.max() + 1 if share <= 0 else field.min() - 1)
    values = field[on_map()]
    rank = int((1 - share) * (len(values) - 1))
    return field - float(np.partition(values, rank)[rank])


def ramp(field: Field, low: float, high: float) -> Field:
    """0 at `low`, rising to 1 at `high`."""
    return np.clip((field - low) * (1 / (high - low)), 0, 1)


def blurred(field: Field, radius: float) -> Field:
    """For a field from 0 to 1."""
    soft = as_mask(field).filter(ImageFilter.GaussianBlur(radius))
    return np.asarray(soft, np.float32) / 255


def as_mask(field: Field, strength: float = 1) -> Image.Image:
    return Image.fromarray((field * (255 * strength)).astype(np.uint8))


def map_pixels(size: Size = SURVEY_SIZE) -> tuple[Field, Field]:
    """A row of each pixel's x on the full map, and a column of its y."""
    across = (np.arange(size[0], dtype=np.float32) + 0.5) * (WIDTH / size[0])
    down = (np.arange(size[1], dtype=np.float32) + 0.5) * (HEIGHT / size[1])
    return across[None, :], down[:, None]
