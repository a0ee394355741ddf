"""The Trace: one run of a search as plain data. Every value in it is from MAX's view."""

from dataclasses import dataclass
from functools import cached_property
from types import CodeType
from typing import Literal

from gametree.games import Move, Path, Position
from gametree.language import number_text, say

Line = tuple[str, int]  # a file and a line number
StepKind = Literal["enter", "leaf", "estimate", "recall", "update", "cut", "return", "done"]


@dataclass(frozen=True, slots=True)
class Known:
    """What the leaves read so far prove about a node: its value, or only a bound."""

    number: float
    relation: Literal["", "≤", "≥"] = ""

    def __str__(self) -> str:
        return self.relation + number_text(self.number)


@dataclass(frozen=True, slots=True)
class Step:
    """One thing that happened at the node `path`.

    enter     the search arrives at a node that has children
    leaf      it reads a finished game; `estimate` guesses; `recall` reuses an earlier result
    update    the child `moves[0]` has handed back `value`
    cut       the children `moves` are skipped, because of the ancestor `cause` if there is one
    return    the node hands back `value`
    done      the search is over
    """

    kind: StepKind
    path: Path
    known: Known | None = None
    value: float | None = None
    window: tuple[float, float] | None = None  # α and β after this step
    before: float | None = None  # α, β or the best value before an update
    moves: tuple[Move, ...] = ()
    cause: Path | None = None
    line: Line | None = None


@dataclass(frozen=True)
class Failure:
    """Why a run did not finish."""

    kind: Literal["raised", "loops", "recurses", "too_large"]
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
    functions: tuple[CodeType, ...] = ()  # the code objects that searched, outermost first
    is_textbook: bool = False
    returned: object = None  # exactly what it returned
    failure: Failure | None = None

    @property
    def visited(self) -> list[Path]:
        """The nodes entered, in order."""
        return [s.path for s in self.steps if s.kind in ("enter", "leaf", "estimate", "recall")]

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
        return {step.path: step.known for step in self.steps if step.known is not None}

    @cached_property
    def best_line(self) -> Path:
        """The moves of best play. A bound that merely equals the value is not followed."""
        line: Path = ()
        while (here := self.known.get(line)) is not None and not here.relation:
            moves = self.positions[line].moves()
            best = [move for move in moves if self.known.get((*line, move)) == here]
            if not best:
                break
            line = (*line, best[0])
        return line

    @property
    def move(self) -> Move | None:
        """The first move of the best line."""
        return self.best_line[0] if self.best_line else None

    @property
    def title(self) -> str:
        return say(f"search.{self.name}") if self.is_textbook else self.name

    def __repr__(self) -> str:
        return (
            f"<Trace of {self.name}: value={self.value}, visited={len(self.visited)}, "
            f"leaves={len(self.leaves)}, pruned={len(self.pruned)}>"
        )
