"""Speed and memory, as ratios beside other programs.

    python tests/benchmark.py [PONS_FOLDER] [--only SECTION ...] [--positions N]

Each section is a file in tests/benchmarks with a `run(options)` function that prints its
figures. The other programs come with `pip install -e ".[benchmark]"`.
"""

import argparse
import importlib
import platform
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
SECTIONS = sorted(file.stem for file in (HERE / "benchmarks").glob("[!_]*.py"))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pons", nargs="?", type=Path, help="the folder of Pascal Pons's test sets")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=SECTIONS,
        default=SECTIONS,
        metavar="SECTION",
        help=", ".join(SECTIONS),
    )
    parser.add_argument("--positions", type=int, help="use only this many positions of each set")
    options = parser.parse_args()
    if options.pons and not any(options.pons.glob("Test_L*")):
        parser.error(f"{options.pons} holds no test set such as Test_L3_R1")
    if options.positions is not None and options.positions < 1:
        parser.error("--positions must be at least 1")

    sys.path.insert(0, str(HERE.parent))
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for name in options.only:
        print(f"\n== {name} ==", flush=True)
        importlib.import_module(f"benchmarks.{name}").run(options)


if __name__ == "__main__":
    main()
