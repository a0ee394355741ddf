"""A room on loopback, while each student saves a worksheet every two seconds.

The peer is the disk: writing and syncing the same file with no server.
"""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from benchmarks._timing import verdict

from gametree.files import write_file
from tests.classroom.room.serving import Device, Teacher, serving
from tests.questions import IDS, lesson_question, right_answer
from tests.scripted_class import answers_text, entry

ROUNDS, EVERY = 10, 2
TEACHERS_PAUSE = 0.7  # as in teacher.js
QUESTIONS = [id for id in IDS if id.startswith("alpha_beta")]


def text_for(number):
    """A whole lesson, each student on trees of their own. The essay counts the rounds."""
    questions = [lesson_question(id, number % 8) for id in QUESTIONS]
    entries = [
        entry(q, {"text": "ROUND"}, began=1, time=123456789)
        if q.is_written
        else entry(q, right_answer(q), began=1, time=1)
        for q in questions
    ]
    return answers_text("alpha_beta", (str(number), "A"), entries)


def measure(count):
    names = "\n".join(f"{number} A" for number in range(count))
    with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch), names) as room:
        teacher = Teacher(room.teacher)
        codes = [teacher.ask("student", student=id)[1]["code"] for id in teacher.ids().values()]
        devices = [Device(room.students).sign_in(code) for code in codes]
        texts = [text_for(number) for number in range(count)]
        began, confirmed, waits, shown, memory = time.monotonic() + 1, {}, [], {}, 0

        def work(number):
            device, name, stamp = devices[number], "alpha_beta.answers.json", None
            whose = {"sitting": device.sitting}
            for round in range(ROUNDS):
                time.sleep(max(0, began + EVERY * (round + number / count) - time.monotonic()))
                sent = time.monotonic()
                device.ask("api/read", **whose, known={name: stamp})
                text = (
                    texts[number].replace("ROUND", str(round)).replace("123456789", str(round + 1))
                )
                status, stamp = device.ask(
                    "api/write", **whose, name=name, stamp=stamp, text=text, closings=0
                )
                assert status == 200 and stamp
                confirmed[f"{number} A", str(round)] = time.monotonic()
                waits.append(time.monotonic() - sent)

        with ThreadPoolExecutor(count) as threads:
            jobs, is_over = [threads.submit(work, number) for number in range(count)], False
            while not is_over:
                is_over = all(job.done() for job in jobs)
                for student in teacher.ask("class")[1]["students"]:
                    shown.setdefault((student["name"], student["cells"][-1][1]), time.monotonic())
                memory = max(memory, psutil.Process(room.process.pid).memory_info().rss / 1e6)
                time.sleep(TEACHERS_PAUSE)
        room.kill()
        [job.result() for job in jobs]
        room.start()
        students = Teacher(room.teacher).ask("class")[1]["students"]
        kept = sum(student["cells"][-1][1] == str(ROUNDS - 1) for student in students)
        plain = []
        for _ in range(50):
            sent = time.monotonic()
            write_file(Path(scratch, "plain"), texts[0], replace=True)
            plain.append(time.monotonic() - sent)
    delays = [shown[save] - when for save, when in confirmed.items() if save in shown]
    return waits, statistics.median(plain), max(delays), kept, memory


def run(options):
    for count in (40, 400):
        waits, plain, delay, kept, memory = measure(count)
        median, slow = statistics.median(waits), statistics.quantiles(waits, n=100)[-1]
        print(
            f"{count} students: a save takes {1000 * median:.0f} ms ({median / plain:.0f} times",
            end="",
        )
        print(
            f" the disk alone), 99th percentile {1000 * slow:.0f} ms; shown within {delay:.1f} s;"
        )
        is_met = slow <= 0.1 and delay <= 2 if count == 40 else kept == count and slow <= 0.3
        print(f"  {kept} last saves on the disk after a kill; {memory:.0f} MB: {verdict(is_met)}")
