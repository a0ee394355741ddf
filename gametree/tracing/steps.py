"""The Trace: one run of a search as plain data. Every value in it is from MAX's view."""

from dataclasses import dataclass
from functools import cached_property
from types import CodeType
from typing import Any, Literal, NamedTuple

from gametree.games import Move, Path, Position, odds_at
from gametree.language import number_text, say
from gametree.search.nested_lists import Range

Line = tuple[str, int]  # a file and a line number
StepKind = Literal["enter", "leaf", "estimate", "recall", "update", "cut", "return", "done"]


def start_of(code: CodeType) -> Line:
    return code.co_filename, code.co_firstlineno


class Known(NamedTuple):
    """What the leaves read so far prove about a node: its value, or only a bound."""

    number: float
    relation: Literal["", "≤", "≥", "↑"] = ""  # ↑: nothing is proved, and this was returned

    def __str__(self) -> str:
        return self.relation + number_text(self.number)


class Step(NamedTuple):
    """One thing that happened at the node `path`.

    enter     the search arrives at a node that has children
    leaf      it reads a finished game; `estimate` guesses; `recall` reuses the result at `cause`
    update    the child `moves[0]` has handed back `value`
    cut       the children `moves` are skipped, because of the ancestor `cause` if there is one
    return    the node hands back `value`
    done      the search is over
    """

    kind: StepKind
    path: Path
    known: Known | None = None
    value: float | None = None
    window: Range | None = None  # α and β after this step
    before: float | None = None  # α, β, the best value or the sum before an update
    moves: tuple[Move, ...] = ()
    cause: Path | None = None
    line: Line | None = None
    again: int = 0  # at the root, which pass of several begins; below, 1 for a move searched anew


@dataclass(frozen=True)
class Failure:
    """Why a run did not finish."""

    kind: Literal["raises", "loops", "recurses", "too_large", "yields", "is_async", "paused"]
    line: Line | None
    error: BaseException | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Trace:
    """What a search did on a position. Nodes are named by their paths; the root is ()."""

    name: str  # of the search function
    position: Position
    value: float | None  # the number that it returned
    steps: tuple[Step, ...]
    positions: dict[Path, Position]  # of the nodes that it entered
    lines_run: set[int]  # the numbers of the user's own lines that ran, in any file
    functions: tuple[Line, ...] = ()  # where those that searched begin, outermost first
    called: frozenset[Line] = frozenset()  # and where all that ran begin, whoever's they are
    shares_beta: bool = False  # β is a global or an attribute, and so not each call's own
    is_textbook: bool = False
    returned: object = None  # exactly what it returned
    failure: Failure | None = None
    returned_move: Move | None = None
    call: str = ""  # as text, if it had more arguments than the position
    is_negamax: bool = False  # its numbers were the mover's, and have been turned for MAX
    is_followed: bool = True  # if not, the steps say nothing of the nodes below the root
    # Whether a right search could have done all this. If not, nothing is said of what a node is
    # worth, and its label is only what the function returned.
    is_sound: bool = True

    @property
    def visited(self) -> list[Path]:
        """The nodes entered, in order."""
        return [s.path for s in self.steps if s.kind in ("enter", "leaf", "estimate", "recall")]

    @property
    def depth(self) -> int:
        """The most moves that it looked ahead."""
        return max(map(len, self.positions))

    @property
    def error(self) -> BaseException | None:
        return self.failure.error if self.failure else None

    def has_called(self, function: Any) -> bool:
        return start_of(function.__code__) in self.called

    @property
    def leaves(self) -> list[Path]:
        """The nodes scored or estimated, in order."""
        return [step.path for step in self.steps if step.kind in ("leaf", "estimate")]

    @property
    def pruned(self) -> list[Path]:
        """The tops of the subtrees that were never entered, in order."""
        tops = ((*s.path, move) for s in self.steps if s.kind == "cut" for move in s.moves)
        return [path for path in dict.fromkeys(tops) if path not in self.positions]

    @cached_property
    def known(self) -> dict[Path, Known]:
        """What is known of each entered node at the end."""
        return {step.path: step.known for step in self.steps if step.known}

    @cached_property
    def best_line(self) -> Path:
        """The move that was returned, if any; then best play. A mere bound is not followed."""
        line: Path = () if self.returned_move is None else (self.returned_move,)
        while (here := self.known.get(line)) and not here.relation:
            moves = () if odds_at(self.positions[line]) else self.positions[line].moves()
            best = [move for move in moves if self.known.get((*line, move)) == here]
            if not best:
                break
            line = (*line, best[0])
        return line

    @property
    def move(self) -> Move | None:
        """The move that the function returned, or else the one that its value came from."""
        return self.best_line[0] if self.best_line else None

    @property
    def title(self) -> str:
        if self.is_textbook:
            return say(f"search.{self.name}")
        return say("tracing.negamax_title", name=self.name) if self.is_negamax else self.name

    def as_returned(self, step: Step) -> float | None:
        """A leaf's or a return's value with the sign that the function gave it."""
        is_turned = self.is_negamax and not self.positions[step.path].max_to_move
        return -step.value if is_turned and step.value else step.value

    def __repr__(self) -> str:
        return (
            f"<Trace of {self.name}: value={self.value}, visited={len(self.visited)}, "
            f"leaves={len(self.leaves)}, pruned={len(self.pruned)}>"
        )
