"""Messages that advise a command or show YAML, in words for somebody who has only the desk."""

import re

from processor.web.site import in_words

_RESTORE = "Restore the folder, on the Turn page"
_REWRITE = "Write the reports again, on the Turn page"
_COLLECT = "the button under Collecting and sending, on the Mail page"
_AT_THE_DESK = {
    r"flagplot classes \w+ (finds|lists) them": "Type part of a name, and choose from the list",
    r"Run flagplot mail-login, or set \w*": "Give the password on the Mail page",
    r"use advance --skip-invalid": "tick the box under Run the turn",
    r"\brun flagplot restore": "press Restore the folder",
    r"\bRun flagplot restore": "Press Restore the folder",
    r"flagplot restore": _RESTORE,
    r"run flagplot upgrade": "then use Newer rules, on the Turn page",
    r"flagplot upgrade": "Newer rules, on the Turn page",
    r"run flagplot report": f"press {_REWRITE}",
    r"flagplot report --turn ": f"press {_REWRITE}, for turn ",
    r"Run flagplot fetch first": f"First press {_COLLECT}",
    r"Run flagplot fetch": f"Press {_COLLECT}",
    r"Run flagplot nightly by hand for the details": "The desk will try again",
    r"run flagplot nightly by hand": "use the Turn page to run the turn yourself",
    r"stop nightly, and make its story with flagplot debrief": "read its debrief, on the Turn page",
    r"^nightly\b": "The automatic round",
    r"Without one, nightly": "Without one, the turn",
    r"reach flagplot serve": "reach their pages",
    r"Name the folder after the command, or start .* new": "Start one from the desk's first page",
    r"Choose with --id": "Choose one",
    r"another with --port or --host": "another port",
    r"Run the command again": "Try again",
    r"with flagplot player": "on the Players page",
    r"flagplot results": "the results form",
    r"flagplot resolve": "the Settle it quickly button",
    r"flagplot submit": "Take in orders, on the Turn page",
    r"flagplot undo": "Undo, on the Turn page",
    r"flagplot status": "the Turn page",
}
_EXAMPLE = re.compile(r"as \{([^{}]*)\}")


def for_the_desk(text: str) -> str:
    for command, words in _AT_THE_DESK.items():
        text = re.sub(command, words, text)
    return text


def explained(error: Exception) -> list[str]:
    return [for_the_desk(line) for line in in_words(error)]


def without_yaml(hint: str) -> str:
    """A form has a box for each part of {SBD: 36}, so its hint says: such as SBD 36."""
    return _EXAMPLE.sub(lambda found: f"such as {found[1].replace(':', '')}", hint)
