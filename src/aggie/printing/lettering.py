"""Type for the PDFs. ReportLab's own fonts stop at Western European letters, so ours are embedded."""

from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from aggie.words.refusing import worded

INK = "#2e2013"
SOFT_INK = "#64503a"
GREEN = "#1f5c46"
REGULAR = "NotoSerif-Regular"
BOLD = "NotoSerif-Bold"

# PDF readers supply these themselves. Each is named with the character set that it covers.
_EAST_ASIAN = {"HeiseiMin-W3": "shift_jis", "STSong-Light": "gbk", "HYSMyeongJo-Medium": "euc_kr"}


@cache
def register_fonts() -> frozenset[int]:
    """Gives the characters that the embedded fonts have."""
    fonts = [TTFont(name, str(Path(__file__).parent / "fonts" / f"{name}.ttf")) for name in (REGULAR, BOLD)]
    for font in (*fonts, *map(UnicodeCIDFont, _EAST_ASIAN)):
        pdfmetrics.registerFont(font)
    face: Any = fonts[0].face
    return frozenset(face.charToGlyph)


def paragraph(text: str, size: float, *, bold: bool = False, colour: str = INK, **style: Any) -> Paragraph:
    """The text exactly as it is: nothing in it is read as markup."""
    register_fonts()
    runs = ((font, escape("".join(run))) for font, run in groupby(text, _font_for))
    marked = "".join(f'<font name="{font}">{run}</font>' if font else run for font, run in runs)
    settings = {"fontName": BOLD if bold else REGULAR, "fontSize": size, "leading": size * 1.32, **style}
    return Paragraph(marked, ParagraphStyle("", textColor=HexColor(colour), **settings))


def _font_for(character: str) -> str | None:
    if ord(character) in register_fonts():
        return None
    for font, characters in _EAST_ASIAN.items():
        if character.encode(characters, errors="ignore"):
            return font
    raise worded("unprintable", "print.unprintable", character=character, code=f"U+{ord(character):04X}")
