"""`export`: a lesson, or any notebook that uses gametree, as a web page with Python in it."""

import os
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from gametree.classroom.file_set import write_together
from gametree.classroom.pages.lesson import lesson_page
from gametree.classroom.pages.notebook_html import prose_html
from gametree.classroom.pages.runtime import runtime_script
from gametree.course import lessons
from gametree.course.lessons import LESSONS, built_in
from gametree.drawing.picture import svg_text
from gametree.files import check_free, user_path, write_file
from gametree.language import InputError, say
from gametree.widgets.hosts.page import Page

RUNTIME = "python.js"


@dataclass(frozen=True)
class Exported:
    files: list[Path]

    def __repr__(self) -> str:
        return "\n".join(say("cli.wrote", name=file.as_posix()) for file in self.files)


def export(lesson: str | Path, output: str | Path, replace: bool = False) -> Exported:
    """Write a lesson, or the notebook at a path, as the web page `output`.

    "all" fills the folder `output` with every lesson, and one Python for them to share.
    An `output` that ends in .pdf gets the lesson's plan, for the teacher.
    The result lists the `.files`. Raises InputError if a cell fails, if the install could not
    fetch the page's Python, or if a different file is there and `replace` is false.
    """
    output = user_path(output)
    if output.suffix.lower() == ".pdf":
        from gametree.classroom.sheets.lesson_plan import plan_pdf

        plan = plan_pdf(lessons.lesson_named(str(lesson)))
        return Exported([write_file(output, plan, replace=replace)])
    is_page = output.suffix.lower() in (".html", ".htm")
    if str(lesson).lower() == "all":
        index = output if is_page else output / "index.html"
        if os.path.isfile(index.parent):  # noqa: PTH113 (pathlib may raise)
            raise InputError(say("pages.not_a_folder", name=index.parent))
        pages = {index.with_name(name): text for name, text in course_pages(index.name).items()}
    elif not is_page:
        raise InputError(say("common.unknown_format", name=output, formats="html, pdf"))
    elif str(lesson).lower().endswith(".ipynb"):
        notebook = user_path(lesson)
        pages = {output: lesson_page(notebook, notebook.absolute().parent, runtime_script())}
    else:
        pages = {output: _built_in_page(lessons.lesson_named(str(lesson)), runtime_script())}
    files = {path: page.encode("utf-8") for path, page in pages.items()}
    for path, content in () if replace else files.items():
        check_free(path, content)
    write_together(next(iter(files)).parent, files.items())
    return Exported(list(files))


def course_pages(index: str) -> dict[str, str]:
    """The contents, named `index`, each lesson and their Python, by their files' names."""
    runtime = runtime_script()
    contents = prose_html(f"{lessons.contents('.html')}\n\n{say('pages.how_to_start')}")
    pages = {index: Page().html(say("lessons.course"), contents)}
    pages |= {f"{stem}.html": course_page(name, runtime, index) for name, stem in LESSONS.items()}
    return pages | {RUNTIME: runtime}


def course_page(name: str, runtime: str, index: str) -> str:
    """A lesson that links to the others, and loads the `runtime` from beside itself."""
    address = f"{RUNTIME}?{zlib.crc32(runtime.encode()):x}"  # so that no older one is remembered
    return _built_in_page(name, address=address, links=_links(name, index))


def _links(name: str, index: str) -> str:
    """To the lesson before, the contents and the lesson after. One with no number has neither."""
    place, links = built_in(name).number, {}
    for other in map(built_in, LESSONS):
        sign = {-1: "← {}", 1: "{} →"}.get(other.number - place)
        if other.number == place:
            links[index] = say("pages.contents")
        elif sign and place and other.number:
            links[f"{LESSONS[other.name]}.html"] = sign.format(f"{other.number}. {other.title}")
    return "".join(f'<a href="{quote(to)}">{svg_text(text)}</a>' for to, text in links.items())


def _built_in_page(name: str, runtime: str = "", address: str = "", links: str = "") -> str:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        notebook = lessons.shipped_folder() / f"{LESSONS[name]}.ipynb"
        return lesson_page(notebook, Path(empty), runtime, address, links)
