"""`gradebook`: a term's totals as one table, a row for each student."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gametree.classroom.excel.writing import add_sheet, book_bytes, csv_bytes, new_book
from gametree.classroom.file_set import write_together
from gametree.classroom.gradebook.rows import GradebookRow, Rows
from gametree.classroom.gradebook.sources import Sources
from gametree.classroom.marking.questions import rounded
from gametree.classroom.marking.results import Marker, Result
from gametree.classroom.record import RECORD_FILE, Record
from gametree.classroom.record.arrivals import question_about
from gametree.classroom.record.facts import Value
from gametree.classroom.roster.rows import ID_MEANINGS, meaning_of
from gametree.classroom.summary import Summary
from gametree.files import check_free, format_of, user_path
from gametree.language import InputError, quoted, say


@dataclass
class Piece:
    """A piece of work, which several classes may share."""

    title: str
    out_of: float
    results: dict[GradebookRow, Result] = field(default_factory=dict)


class _Term:
    def __init__(self, sources: Sources) -> None:
        self.rows = Rows()
        self.pieces: list[Piece] = []
        self.notes = [*sources.notes]
        for record, work in sources.wanted:
            self._add(record, work)
        doubts = [(r, doubt) for r, work in sources.wanted for doubt in r.doubts(work)]
        self.notes += [question_about(record, doubt) for record, doubt in doubts]
        self.notes += [say("record.how_to_answer")] if doubts else []

    def _add(self, record: Record, work: str) -> None:
        marker = Marker(record, work, is_afresh=False)
        questions = marker.questions
        results = marker.results()
        if not any(result.total is not None or result.typed for result in results):
            return  # it has been set, but not done
        own = {}
        # A lesson that a few have looked into, and the teacher has never marked, was not set.
        done = sum(result.total is not None for result in results)
        is_set = questions.is_worksheet or marker.work.forms or 2 * done >= len(results)
        for result in results:
            person = result.person
            is_blank = result.total is None and not result.typed
            came_later = person and 0 < marker.work.class_then <= person.issued
            is_excused = came_later and record.students.has_list and not questions.is_worksheet
            if person and not (is_blank and (is_excused or not is_set)):
                own[self.rows.row_of(record, person)] = result
            if (result.total or 0) > questions.out_of:
                self.notes.append(
                    say("gradebook.over_total", student=result.label.text, name=questions.title)
                )
        title = questions.title
        title = title if questions.is_worksheet else say("gradebook.practice", title=title)
        if count := marker.unmarked(results):
            self.notes.append(say("gradebook.unmarked", name=title, count=count))
        words = (
            r.status for r in results if r.total is None and "status" in r.typed and not r.is_absent
        )
        self.notes += [say("gradebook.own_status", status=quoted(word)) for word in words]
        alike = [p for p in self.pieces if (p.title, p.out_of) == (title, questions.out_of)]
        piece = next((p for p in alike if p.results.keys().isdisjoint(own)), None)
        if not piece:
            piece = Piece(title, questions.out_of)
            self.pieces.append(piece)
            self.notes += [say("gradebook.again", title=title)] if alike else []
        piece.results |= own

    def join_those_who_are_one(self, records: Sequence[Record], ask_again: bool) -> None:
        """Two rows with one name or number, and marks in no common column, are a question."""

        def marked_in(row: GradebookRow) -> set[int]:
            results = enumerate(piece.results.get(row) for piece in self.pieces)
            return {place for place, result in results if result and result.total is not None}

        for one, other in self.rows.lookalikes():
            is_open = one in self.rows.all and other in self.rows.all
            if not is_open or not marked_in(one).isdisjoint(marked_in(other)):
                continue
            names = {"one": one.label.text_with_class, "other": other.label.text_with_class}
            choices = [say("gradebook.one_student"), say("gradebook.two_students")]
            about = sorted([one.name_for_answer, other.name_for_answer])
            keeper = next((record for record in records if record.has_answer(about)), records[0])
            answer = keeper.ask_once(
                say("gradebook.are_one", **names), choices, about, again=ask_again
            )
            if answer is None:
                self.notes.append(say("gradebook.may_be_one", **names))
            elif answer == 0:
                self.notes.append(say("gradebook.joined", **names))
                self.rows.all.remove(one)
                for piece in (piece for piece in self.pieces if one in piece.results):
                    result = piece.results.pop(one)
                    if result.total is not None or other not in piece.results:
                        piece.results[other] = result

    def table(self) -> list[list[Value]]:
        """An absence is left out of a student's "Out of", and missing work is not."""
        rows = [row for row in self.rows.in_order() if any(row in p.results for p in self.pieces)]
        labels = [row.label for row in rows]
        own = dict.fromkeys(head for label in labels for head in label.columns)
        heads = {meaning_of(head): head for head in own}
        has_classes = any(label.group for label in labels)
        adds_class = has_classes and not {"class", "class_number"} & heads.keys()
        # Where a student who is on no list goes, if the list has such columns.
        signed = next((heads[m] for m in ID_MEANINGS if m in heads), ""), heads.get("name", "")
        adds_names = not all(signed) and not all(label.columns for label in labels)
        first = [*([say("roster.group")] if adds_class else []), *own]
        first += [say("roster.id"), say("roster.name")] if adds_names else []
        titles = [f"{piece.title} ({piece.out_of:g})" for piece in self.pieces]
        table: list[list[Value]] = [[*first, *titles, say("marks.total"), say("gradebook.out_of")]]
        for row, label in zip(rows, labels, strict=True):
            columns = label.columns or dict(zip(signed, label.student, strict=True))
            line: list[Value] = [*([label.group] if adds_class else []), *map(columns.get, own)]
            line += label.student if adds_names else ()
            earned = owed = 0.0
            for piece in self.pieces:
                if not (result := piece.results.get(row)):
                    line.append(None)
                    continue
                line.append(result.status if result.total is None else result.total)
                if result.total is not None or not result.is_absent:
                    earned += result.total or 0
                    owed += piece.out_of
            table.append([*line, rounded(earned), rounded(owed)])
        return table


def gradebook(
    marks: Sequence[str | Path] | str | Path,
    output: str | Path = "gradebook.xlsx",
    *,
    replace: bool = False,
    ask_again: bool = False,
) -> Summary:
    """Write the totals of a class's folder, or of some marks workbooks, as .xlsx or .csv.

    `marks` are their paths, or patterns such as "*.xlsx". What was typed in the workbooks is read
    first. The class list's own columns come first. Whether two rows are one student is asked
    once, unless `ask_again` is true.
    Raises InputError for a file that is no such workbook, for a cell that cannot be a mark, or if
    a different `output` is there and `replace` is false.
    """
    output = user_path(output)
    is_csv = format_of(output, ("xlsx", "csv")) == "csv"
    sources = Sources(marks, output)
    if not sources.wanted:
        raise InputError(say("gradebook.no_marks"))
    term = _Term(sources)
    records = [*sources.kept.values(), Record(output.with_name(f"{output.stem}.{RECORD_FILE}"))]
    term.join_those_who_are_one(records, ask_again)
    table = term.table()
    content = csv_bytes(table) if is_csv else _workbook(table)
    if not replace:
        check_free(output, content)

    def save() -> None:
        for record in records:
            if record.works or record.answers:
                record.save()

    write_together(output.parent, [(output, content)], then=save)
    made = say("gradebook.made", students=len(table) - 1, count=len(term.pieces))
    return Summary([made, *dict.fromkeys(term.notes)], {output: say("gradebook.file")})


def _workbook(table: list[list[Value]]) -> bytes:
    book = new_book()
    add_sheet(book, say("gradebook.sheet"), table).freeze_panes = "A2"
    return book_bytes(book, {})
