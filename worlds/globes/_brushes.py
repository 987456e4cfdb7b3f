"""The SVG brushes that a globe is painted with."""

from worlds.globes._sphere import RADIUS, Field, region_path

FRAME = 264
NIGHT = "#070b1e"

# Outlines carry the large shapes. The browser adds the fine grain, which would cost too many bytes.
_FILTER_AREA = (
    f'filterUnits="userSpaceOnUse" x="{-FRAME}" y="{-FRAME}" width="{2 * FRAME}"'
    f' height="{2 * FRAME}" color-interpolation-filters="sRGB"'
)
FILTERS = (
    f'<filter id="ragged" {_FILTER_AREA}>'
    '<feTurbulence type="fractalNoise" baseFrequency=".028" numOctaves="4"/>'
    '<feDisplacementMap in="SourceGraphic" scale="30" xChannelSelector="R" yChannelSelector="G"/>'
    '<feGaussianBlur stdDeviation=".6"/></filter>'
    f'<filter id="rugged" {_FILTER_AREA}>'
    '<feTurbulence type="fractalNoise" baseFrequency=".024" numOctaves="4" seed="5"/>'
    '<feDiffuseLighting surfaceScale="5"><feDistantLight azimuth="225" elevation="50"/>'
    '</feDiffuseLighting><feComposite in2="SourceGraphic" operator="arithmetic" k1=".8" k3=".38"/>'
    '<feComposite in2="SourceAlpha" operator="in"/></filter>'
    f'<filter id="wispy" {_FILTER_AREA}><feGaussianBlur stdDeviation="6" result="soft"/>'
    '<feTurbulence type="fractalNoise" baseFrequency=".011 .03" numOctaves="4" seed="9"/>'
    '<feDisplacementMap in="soft" scale="95" xChannelSelector="R" yChannelSelector="G"/></filter>'
)


def filtered(name: str, layers: str) -> str:
    return f'<g filter="url(#{name})">{layers}</g>'


def disc(fill: str, opacity: float = 1) -> str:
    return f'<circle r="{RADIUS + 1}" fill="{fill}" opacity="{opacity:.2g}"/>'


def region(name: str, field: Field, fill: str, opacity: float = 1, under: str = "") -> str:
    """`under` holds the attributes of a copy drawn beneath it, as a shadow or a fringe."""
    if not (path := region_path(field)):
        return ""
    copy = f'<use href="#{name}" {under}/>' if under else ""
    return f'{copy}<g fill="{fill}" opacity="{opacity:.2g}"><path id="{name}" d="{path}"/></g>'


def fringe(colour: str, width: int, opacity: float) -> str:
    return f'fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'


def shadow(drop: int, opacity: float) -> str:
    return f'x="{drop}" y="{drop}" fill="{NIGHT}" opacity="{opacity}"'


def gradient(name: str, geometry: str, *stops: tuple[float, str, float]) -> str:
    """A radial gradient. Each stop is an offset, a colour and an opacity."""
    tags = "".join(
        f'<stop offset="{offset:.2g}" stop-color="{colour}" stop-opacity="{opacity:.2g}"/>'
        for offset, colour, opacity in stops
    )
    return f'<radialGradient id="{name}"{geometry}>{tags}</radialGradient>'
