"""The answer to a set of orders."""

import sys

from processor.core.sheet import Receipt
from processor.documents.text import LINE_WIDTH, wrap


def receipt_text(receipt: Receipt, *, wrapped: bool = True) -> str:
    """Plain text, which a page wraps for itself. Warnings come first, where they will be read."""
    width = LINE_WIDTH if wrapped else sys.maxsize
    heading = f"{receipt.campaign}: orders from {receipt.player} for turn {receipt.turn}"
    parts = [wrap(heading, width=width)]
    for title, items in (
        ("Take note", receipt.warnings),
        ("Understood", receipt.understood or ("Carry on: every standing order holds.",)),
        ("Forecast, as if no enemy existed", receipt.forecast),
    ):
        if items:
            parts.append(
                "\n".join([f"{title}:", *(wrap(item, "* ", width=width) for item in items)])
            )
    return "\n\n".join(parts) + "\n"
