"""The interface's colours, in sRGB with alpha, and its text sizes, in pixels at 720p."""

Rgba = tuple[float, float, float, float]


def _rgb(code: str, alpha: float = 1.0) -> Rgba:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, alpha


def faded(color: Rgba, alpha: float) -> Rgba:
    return color[0], color[1], color[2], color[3] * alpha


def mixed(color: Rgba, other: Rgba, share: float) -> Rgba:
    red, green, blue, alpha = (mine + (theirs - mine) * share for mine, theirs in zip(color, other, strict=True))
    return red, green, blue, alpha


WHITE = _rgb("ffffff")
PANEL = _rgb("1e1a16", 0.8)
SHADOW = _rgb("140e08", 0.3)
CREAM = _rgb("f6eeda")
ROW = _rgb("eadfc3")
ROW_CHOSEN = _rgb("fffaea")
INK = _rgb("2a2019")
GREY = _rgb("776c5d")
RED = _rgb("ad3328")
GREEN_INK = _rgb("35702c")
GOLD = _rgb("f4c350")
CORAL = _rgb("ff8f7c")
GREEN = _rgb("5aab4a")
BLUE = _rgb("4477c4")
TRACK = _rgb("ffffff", 0.22)
ZONES = (_rgb("7d8b99"), _rgb("5b8fdb"), GREEN, GOLD, _rgb("e2624a"))

SMALL = 17
BODY = 19
ROW_TEXT = 22
HEADING = 26
TITLE = 32
FIGURE = 40
