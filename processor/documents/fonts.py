"""The fonts. They come with flagplot and its libraries, so that no machine can change a report.

Only for Chinese, Korean and rare kanji is one of the system's used, and then only for the shapes:
such characters are measured by rule.
"""

import json
import logging
import os
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from matplotlib.ft2font import FT2Font

Face = Literal["regular", "bold", "italic"]

EM = 100
"""The size at which glyphs are measured and outlined."""

_DEJAVU = {
    "regular": "DejaVuSans.ttf",
    "bold": "DejaVuSans-Bold.ttf",
    "italic": "DejaVuSans-Oblique.ttf",
}
_DATA = Path(__file__).with_name("data")
_JAPANESE = _DATA / "NotoSansCJKjp-Japanese.otf"
_CJK = (
    *(range(0x1100, 0x1200), range(0x2460, 0x2500), range(0x2E80, 0xD800)),
    *(range(0xF900, 0xFFF0), range(0x20000, 0x40000)),
)
_SYSTEM_FILES = (
    *("notosanscjk-regular.ttc", "notosanscjk-vf.ttc", "wqy-microhei.ttc"),  # Linux
    *("msyh.ttc", "msjh.ttc", "malgun.ttf", "yugothr.ttc", "simsun.ttc"),  # Windows
    *("hiragino sans gb.ttc", "applesdgothicneo.ttc", "arial unicode.ttf"),  # macOS
)

_log = logging.getLogger(__name__)


def folders(text: str) -> tuple[Path, ...]:
    """Where the fonts for this text are. Japanese is left out unless it is wanted."""
    needed = filter(None, map(_cjk_file, filter(_is_cjk, sorted(set(text)))))
    return _dejavu(), *sorted({file.parent for file in needed}, key=_JAPANESE.parent.__ne__)


def text_width(text: str, size: float, face: Face = "regular") -> float:
    return sum(advance(character, face) for character in text) * size / EM


@cache
def advance(character: str, face: Face) -> float:
    if character in (known := _common_widths()[face]):
        return known[character]
    if _is_cjk(character):
        return EM / 2 if unicodedata.east_asian_width(character) == "H" else EM
    return load_glyph(character, face)[1]


def load_glyph(character: str, face: Face) -> tuple["FT2Font", float]:
    """The font that has this character, with the glyph loaded, and the glyph's advance."""
    from matplotlib.ft2font import LoadFlags

    is_cjk = _is_cjk(character)
    file = _cjk_file(character) if is_cjk else _dejavu() / _DEJAVU[face]
    font = _open(file if file and _has(file, character) else _dejavu() / _DEJAVU["regular"])
    glyph = font.load_glyph(font.get_char_index(ord(character)), LoadFlags.NO_HINTING)
    return font, advance(character, face) if is_cjk else glyph.linearHoriAdvance / 65_536


@cache
def _common_widths() -> dict[Face, dict[str, float]]:
    """As the fonts give them. With these, a chart is laid out without loading Matplotlib."""
    widths: dict[Face, dict[str, float]] = json.loads((_DATA / "widths.json").read_bytes())
    return widths


def _is_cjk(character: str) -> bool:
    return any(ord(character) in block for block in _CJK)


def _cjk_file(character: str) -> Path | None:
    if _has(_JAPANESE, character):
        return _JAPANESE
    return next((file for file in _system_files() if _has(file, character)), None)


def _has(file: Path, character: str) -> bool:
    return bool(_open(file).get_char_index(ord(character)))


@cache
def _system_files() -> list[Path]:
    """The system's fonts for Chinese and Korean, best first."""
    files = (file for folder in _system_folders() for file in folder.rglob("*.[tT][tT]?"))
    named = {file.name.lower(): file for file in files}
    found = [named[name] for name in _SYSTEM_FILES if name in named and _is_font(named[name])]
    if not found:
        _log.warning(
            "This machine has no font for Chinese or Korean, so some characters are boxes in the "
            "PDF and chart.png. Install Noto Sans CJK (on Debian and Ubuntu, fonts-noto-cjk)."
        )
    return found


def _system_folders() -> list[Path]:
    if os.name == "nt":
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")]
    own = ("~/.local/share/fonts", "~/.fonts", "~/Library/Fonts")
    shared = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts")
    return [Path(os.path.expanduser(folder)) for folder in (*own, *shared)]  # noqa: PTH111


def _is_font(file: Path) -> bool:
    try:
        _open(file)
    except (OSError, RuntimeError):
        return False
    return True


@cache
def _open(file: Path) -> "FT2Font":
    from matplotlib.ft2font import FT2Font

    font = FT2Font(str(file))
    font.set_size(EM, 72)
    return font


@cache
def _dejavu() -> Path:
    """Matplotlib's fonts, found without the cost of importing it."""
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("matplotlib")
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"
