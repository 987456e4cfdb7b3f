"""The physical laws that keep a world's numbers in agreement.

Stars are in solar units, and their figures follow Pecaut & Mamajek 2013 (ApJS 208, 9).
"""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

_EARTH_RADIUS_KM = 6371
_EARTH_DENSITY = 5.514
_EARTH_YEAR_DAYS = 365.25
_ZERO_CELSIUS_K = 273.15
_BLACK_BODY_AT_1_AU_K = 278.3
_ALBEDO = 0.3
_ZONE_EDGES = (
    (1.107, 1.332e-4, 1.580e-8, -8.308e-12, -1.931e-15),
    (0.356, 6.171e-5, 1.698e-9, -3.198e-12, -5.575e-16),
)


class _Star(NamedTuple):
    temperature_k: float
    luminosity: float
    mass: float


_MAIN_SEQUENCE = (
    _Star(2570, 0.000525, 0.085),
    _Star(3060, 0.00302, 0.162),
    _Star(3560, 0.0288, 0.44),
    _Star(3850, 0.0692, 0.57),
    _Star(4440, 0.174, 0.70),
    _Star(5270, 0.457, 0.88),
    _Star(5660, 0.891, 0.98),
    _Star(5770, 1.02, 1.00),
    _Star(5930, 1.35, 1.06),
    _Star(6550, 3.63, 1.33),
    _Star(7220, 7.24, 1.61),
    _Star(8100, 12.3, 1.88),
    _Star(9700, 38, 2.18),
    _Star(15700, 589, 4.7),
    _Star(31400, 44700, 17.7),
)


def _star_at(temperature_k: float) -> _Star:
    for cooler, hotter in pairwise(_MAIN_SEQUENCE):
        if cooler.temperature_k <= temperature_k <= hotter.temperature_k:
            span = hotter.temperature_k - cooler.temperature_k
            share = (temperature_k - cooler.temperature_k) / span
            return _Star(
                temperature_k,
                cooler.luminosity * math.pow(hotter.luminosity / cooler.luminosity, share),
                cooler.mass + (hotter.mass - cooler.mass) * share,
            )
    raise ValueError(f"no ordinary star is at {temperature_k:,.0f} K")


def _star_luminosity(star_temperature_k: float) -> float:
    return _star_at(star_temperature_k).luminosity


def _surface_gravity(radius_km: float, density: float) -> float:
    return density / _EARTH_DENSITY * radius_km / _EARTH_RADIUS_KM


def _orbit_for_temperature(luminosity: float, pressure_bar: float, temperature_c: float) -> float:
    # A grey greenhouse, its optical depth fitted to Earth and Venus.
    optical_depth = 0.85 * math.pow(pressure_bar, 0.9)
    warming = math.pow(1 + 0.75 * optical_depth, 0.25)
    equilibrium_k = (temperature_c + _ZERO_CELSIUS_K) / warming
    return math.sqrt(luminosity * (1 - _ALBEDO)) * (_BLACK_BODY_AT_1_AU_K / equilibrium_k) ** 2


def _orbital_period(star_temperature_k: float, orbit_au: float) -> float:
    return _EARTH_YEAR_DAYS * math.sqrt(orbit_au**3 / _star_at(star_temperature_k).mass)


class Law(NamedTuple):
    """A function of earlier facts, which `inputs` names in order.

    It only rises, or only falls, with the last of them, so it can be worked backwards.
    """

    compute: Callable[..., float]
    inputs: tuple[str, ...]


LAWS = {
    "star_luminosity": Law(_star_luminosity, ("star_temperature_k",)),
    "surface_gravity": Law(_surface_gravity, ("radius_km", "density")),
    "orbit_for_temperature": Law(
        _orbit_for_temperature, ("luminosity", "pressure_bar", "temperature_c")
    ),
    "orbital_period": Law(_orbital_period, ("star_temperature_k", "orbit_au")),
}


def habitable_zone(luminosity: float, star_temperature_k: float) -> tuple[float, float]:
    """In AU, from the runaway to the maximum greenhouse of Kopparapu et al. 2014 (ApJL 787)."""
    excess = min(7200, max(2600, star_temperature_k)) - 5780
    inner, outer = (
        math.sqrt(luminosity / sum(factor * excess**power for power, factor in enumerate(edge)))
        for edge in _ZONE_EDGES
    )
    return inner, outer
