"""Jinja templates: the bundled ones, or a campaign's own of the same name.

A template's name says what it makes, and so how values are made safe in it. In `*.html.j2` they
are escaped. In `*.typ.j2` each becomes a Typst literal, never markup.
"""

import logging
import pickle
import re
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from processor import formats
from processor.core.problems import Problem, Refusal
from processor.documents.plain import plain_table
from processor.documents.scripts import bundle
from processor.documents.svg import svg
from processor.documents.text import one_line, printable, wrap

_log = logging.getLogger(__name__)

_FIRST_BUILDERS_SCRIPT = re.compile(
    r"builder/(briefing|navigation|draft|fleet|block|words|view|plot|gestures|taps|controls|main"
    r"|(?:unit|search|contact|send)-panel)\.js"
)


def render(name: str, templates: Path | None, /, **values: object) -> str:
    """Fills a template, looking first in the campaign's folder of them."""
    language = _language(name)
    own = templates.resolve() if templates and templates.is_dir() else None
    try:
        return _environment(language, own).get_template(name).render(values)
    except Refusal:
        raise
    except Exception as error:
        # An umpire's template can raise anything at all. A fault in ours is a bug, and stays one.
        if own and (running := _own_lines(error, own)):
            file, line = running[-1]
            raise broken(_cause(error), own, [file], line) from error
        if own and (suspects := overrides(name, own)):
            raise broken(_cause(error), own, suspects, None) from error
        raise


def overrides(name: str, templates: Path | None) -> list[Path]:
    """The campaign's templates that could have had a part in the one named."""
    return sorted(templates.rglob(f"*{_language(name)}.j2")) if templates else []


def broken(cause: str, templates: Path, files: list[Path], line: int | None) -> Refusal:
    """The refusal for a fault in one of these templates of the campaign's."""
    names = " or ".join(f"templates/{file.relative_to(templates).as_posix()}" for file in files)
    fix = "Mend the template, or delete it to use flagplot's own."
    return Refusal(Problem(cause, fix, file=names, line=line))


def _language(name: str) -> str:
    return Path(name.removesuffix(".j2")).suffix


class _Loader(jinja2.FileSystemLoader):
    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeError as error:
            cause, fix = "The template is not UTF-8 text.", "Save it again as UTF-8."
            raise Refusal(Problem(cause, fix, file=f"templates/{template}")) from error


class _Compiled(jinja2.FileSystemBytecodeCache):
    """Flagplot's own templates, as compiled by an earlier command. It only ever saves time."""

    def load_bytecode(self, bucket: Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _compiled(language: str) -> _Compiled | None:
    """In the user's private temporary folder. A template compiles differently for each language."""
    try:
        return _Compiled(pattern=f"flagplot-{jinja2.__version__}{language}-%s")
    except (OSError, RuntimeError):
        return None


@lru_cache(maxsize=16)
def _environment(language: str, own: Path | None) -> jinja2.Environment:
    bundled = formats.bundled("templates")
    originals = jinja2.PrefixLoader({"flagplot": _Loader(bundled)})
    files = _Loader([own, bundled] if own else bundled, "utf-8-sig")
    if own and language == ".html" and not (own / "builder/builder.html.j2").exists():
        for script_file in sorted(own.glob("builder/*.js")):
            _log.warning(
                "templates/builder/%s is not used, since the order builder has been rewritten. "
                "Copy the whole of the old builder folder beside it, or delete it.",
                script_file.name,
            )
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([files, originals]),
        autoescape=language == ".html",
        finalize=_typst_literal if language == ".typ" else _shown,
        undefined=jinja2.StrictUndefined,
        optimized=False,  # Folding constants costs more than one rendering saves.
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        bytecode_cache=None if own else _compiled(language),
    )
    environment.filters.update(
        wrap=wrap,
        one_line=one_line,
        plain_table=plain_table,
        quote=formats.quote,
        svg=lambda drawing, paper=True, legible=False: Markup(svg(drawing, paper, legible)),
    )

    def source(name: str) -> str:
        return files.get_source(environment, name)[0]

    def script(entry: str) -> str:
        return bundle(entry, source)

    def verbatim(name: str) -> str:
        try:
            return source(name)
        except jinja2.TemplateNotFound:
            # The first release's builder.html.j2 names its scripts one by one, with main.js last.
            if part := _FIRST_BUILDERS_SCRIPT.fullmatch(name):
                return script("scripts/campaign/main.js") if part[1] == "main" else ""
            raise

    joined = script if own else cache(script)  # An umpire may be editing his own.
    # Scripts hold no Jinja, and parsing them for it would cost more than the rest of the page.
    environment.globals.update(
        verbatim=lambda name: Markup(verbatim(name)),
        script=lambda entry: Markup(joined(entry)),
    )
    return environment


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


def _typst_literal(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return repr(value)
    if isinstance(value, tuple | list):
        return f"({''.join(f'{_typst_literal(each)},' for each in value)})"
    if value is None:
        return "none"
    text = printable(str(value)).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{text}"'


def _own_lines(error: Exception, own: Path) -> list[tuple[Path, int]]:
    """The lines of the campaign's templates that were running, innermost last."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = ((Path(frame.f_code.co_filename), line) for frame, line in frames)
    return [(file, line) for file, line in lines if file.is_relative_to(own)]


def _cause(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f'There is no template called "{error.name}".'
    words = error.message if isinstance(error, jinja2.TemplateError) else str(error)
    return f"The template cannot be filled: {one_line(words or type(error).__name__).rstrip('.')}."
