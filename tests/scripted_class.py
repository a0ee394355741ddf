"""A class, and hand-ins written from its key, for the tests and the benchmark."""

import json

from gametree.course.questions.marking import scheme_for
from gametree.course.work.answers_file import Student
from tests.questions import right_answer, with_texts


def class_list(count):
    rows = (f"{number:03},학생{number:02}\r\n" for number in range(1, count + 1))
    return "2학년 3반 명렬표\r\n\r\n학번,성명\r\n" + "".join(rows)


def stored_key(folder):
    return json.loads((folder / "teacher" / "key.json").read_text(encoding="utf-8"))


def mistaken_answers(question):
    """The answer that each mistake leads to, for the mistakes that this question exposes."""
    return {m["key"]: dict(m["answer"]) for m in reversed(scheme_for(question)["mistakes"])}


def entry(question, answer, **more):
    return {"question": question.to_json(), "answer": answer, **more}


def answers_text(lesson, student, entries, worksheet=""):
    """An answers file of format 1."""
    label = {"lesson": lesson, "worksheet": worksheet, "student": Student(*student)._asdict()}
    return json.dumps({"format": 1, **label, "answers": entries}, ensure_ascii=False, indent=1)


def handin(stored, answer=right_answer, student=None):
    """The file that one student of key.json would download. `answer` takes a question."""
    questions = list(map(with_texts, stored["questions"]))
    entries = [entry(question, answer(question)) for question in questions]
    student = student or Student(stored["id"], stored["name"])
    return answers_text(questions[0].lesson, student, entries, stored["worksheet"])


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
