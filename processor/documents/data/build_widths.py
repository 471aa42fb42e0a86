"""Measures the commonest characters in each face. See README.md beside this file."""

import json
from pathlib import Path
from typing import get_args

from processor.documents.fonts import Face, load_glyph

LATIN = (*range(0x20, 0x7F), *range(0xA0, 0x180))
PUNCTUATION = range(0x2010, 0x2034)


def widths() -> dict[str, dict[str, float]]:
    characters = [chr(point) for point in (*LATIN, *PUNCTUATION)]
    return {
        face: {character: load_glyph(character, face)[1] for character in characters}
        for face in get_args(Face)
    }


if __name__ == "__main__":
    Path(__file__).with_name("widths.json").write_text(json.dumps(widths()) + "\n", "ascii")
