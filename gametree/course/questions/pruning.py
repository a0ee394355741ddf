"""The marking scheme for pruning a tree: every step of the right search, and the wrong ones."""

from collections.abc import Collection
from math import inf

from gametree.course.questions.answer import Answer, field
from gametree.course.questions.mistakes import MISTAKEN_ALPHABETA, Call, mistaken_alphabeta
from gametree.course.questions.scheme import (
    Accepted,
    Check,
    Follows,
    Scheme,
    add_mistake,
    new_scheme,
)
from gametree.course.questions.tree_question import NamedTree
from gametree.games import (
    Path,
    follow,
)
from gametree.language import number_text, say
from gametree.search import ALPHA_BETAS, textbook
from gametree.search.nested_lists import ListNode, Range, leaves_read, proved
from gametree.tracing import Known, Step, Trace, record

CONVENTIONS = {search.__name__: getattr(textbook, search.__name__) for search in ALPHA_BETAS}


def _bounds(known: Range) -> list[str]:
    """The ways to write what the leaves prove."""
    low, high = known
    if low == high:
        return [number_text(low)]
    return [str(b) for b in (Known(high, "≤"), Known(low, "≥")) if abs(b.number) < inf]


def _ways_to_write(known: Range, returned: float, window: Range) -> list[str]:
    """What the leaves prove, what the procedure returns, and the bounds that this implies."""
    ways = [*_bounds(known), number_text(returned)]
    if returned <= window[0]:
        ways += [str(Known(known[1], "≤")), str(Known(returned, "≤"))]
    if returned >= window[1]:
        ways += [str(Known(known[0], "≥")), str(Known(returned, "≥"))]
    return list(dict.fromkeys(ways))


def _window_fields(path: Path, window: Range) -> Answer:
    return {
        field("alpha", path): number_text(window[0]),
        field("beta", path): number_text(window[1]),
    }


def _or_blank(bound: str) -> list[str]:
    return [bound, ""] if bound.endswith("∞") else [bound]


def _cut_fields(tree: NamedTree, read: Collection[Path]) -> Answer:
    """A cut at the top of each subtree in which no leaf is read."""
    entered = {leaf[:length] for leaf in read for length in range(len(leaf) + 1)}
    return {field("cut", p): "1" for p in tree.nodes if p not in entered and p[:-1] in entered}


def _reads_just(tree: NamedTree, read: Collection[Path]) -> dict[str, Accepted]:
    return {field("cut", leaf): ["" if leaf in read else "1"] for leaf in tree.leaves}


class _Work:
    """The checks, the answer and the working, in the order of the right search's steps."""

    def __init__(self, tree: NamedTree, trace: Trace, asks_window: bool) -> None:
        self.tree = tree
        self.trace = trace
        self.asks_window = asks_window
        self.top = ListNode(tree.root.to_list(), tree.root.max_to_move)
        self.cuts = {step.path: step for step in trace.steps if step.kind == "cut"}
        self.checks: list[Check] = []
        self.answer = _cut_fields(tree, trace.leaves)
        self.given: dict[Path, Range] = {}  # α and β on arrival
        self.latest: dict[Path, Step] = {}  # at each node, so far
        self.reasons: list[str] = []  # for the cuts
        for step in trace.steps:
            if step.kind in ("enter", "leaf"):
                self._arrive(step)
            elif step.kind == "cut":
                self._cut(step)
            elif step.kind == "return":
                self._leave(step)
            self.latest[step.path] = step

    def cause(self, cut: Step) -> Path:
        """The child whose value makes a cut."""
        return (*cut.path, cut.moves[0] - 1)

    def _reason(self, cut: Step) -> str:
        tree = self.tree
        blanks = {
            "node": tree.label(cut.path),
            "skipped": ", ".join(tree.label((*cut.path, move)) for move in cut.moves),
        }
        secured = None if cut.cause is None else self.latest[cut.cause].known
        if cut.cause is None or secured is None or cut.known is None:
            return say("prune.cut_unbeatable", **blanks)
        return say(
            f"prune.cut_{tree.side(cut.path)}",
            cause=tree.label(self.cause(cut)),
            value=cut.known.number,
            above=tree.label(cut.cause),
            bound=secured.number,
            **blanks,
        )

    def _arrive(self, step: Step) -> None:
        path = step.path
        parent = step.path[:-1]
        window = self.given[path] = step.window or (-inf, inf)
        if not path:
            return
        alpha, beta = self.latest[parent].window or (-inf, inf)
        names = {"node": self.tree.label(path), "parent": self.tree.label(parent)}
        if parent in self.cuts and self.cause(self.cuts[parent]) == path:
            wrong = say("prune.cause_is_read", **names)
        elif path[-1] == 1:
            wrong = say("prune.first_is_read", **names)
        else:
            wrong = say("prune.no_cut_yet", alpha=alpha, beta=beta, **names)
        self.checks.append(Check(field=field("cut", path), accept=[""], part="cuts", wrong=wrong))
        if self.asks_window and step.kind == "enter":
            self.answer |= _window_fields(path, window)
            own = "α" if self.tree.side(parent) == "max" else "β"
            for symbol, (name, text) in zip(
                "αβ", _window_fields(path, window).items(), strict=True
            ):
                key = "updated" if symbol == own and path[-1] > 1 else "handed_down"
                wrong = say(f"prune.{key}", symbol=symbol, value=text, **names)
                accept = _or_blank(text)
                self.checks.append(Check(field=name, accept=accept, part="window", wrong=wrong))
                self.checks[-1]["follows"] = self._handed(path, symbol, symbol == own)

    def _known(self, paths: list[Path]) -> list[tuple[str, str]]:
        known = ((path, self.trace.known[path]) for path in paths if path in self.trace.known)
        return [(field("value", p) if p in self.tree.inner else "", str(v)) for p, v in known]

    def _handed(self, path: Path, symbol: str, is_updated: bool) -> Follows:
        """What the parent received, and if it is the parent's own bound, the earlier children."""
        name, side = ("alpha", 0) if symbol == "α" else ("beta", 1)
        inputs = [(field(name, path[:-1]), number_text(self.given[path[:-1]][side]))]
        earlier = self.tree.children(path[:-1])[: path[-1] - 1] if is_updated else []
        return Follows(take=("max", "min")[side], inputs=inputs + self._known(earlier))

    def _cut(self, step: Step) -> None:
        tops = [(*step.path, move) for move in step.moves]
        wrong = self._reason(step)
        self.reasons.append(wrong)
        self.checks += [
            Check(field=field("cut", leaf), accept=["1"], part="cuts", wrong=wrong)
            for leaf in self.tree.leaves
            if leaf[: len(step.path) + 1] in tops
        ]

    def _leave(self, step: Step) -> None:
        assert step.value is not None
        path = step.path
        node = self.tree.label(step.path)
        known = proved(follow(self.top, path), self.trace.leaves)
        label = step.known or Known(step.value)
        accept = [str(label), *_ways_to_write(known, step.value, self.given[path])]
        read = [child for child in self.tree.children(path) if child in self.trace.known]
        values = ", ".join(str(self.trace.known[child]) for child in read)
        why = {"": say("exercises.node_empty", node=node)}
        if label.relation:
            key = "prune.at_most" if label.relation == "≤" else "prune.at_least"
            for sign in ("", "≤", "≥"):
                why[sign + number_text(label.number)] = say(key, node=node, value=label.number)
        else:
            for sign in ("≤", "≥"):
                why[sign + str(label)] = say("prune.is_exact", node=node)
        wrong = say(f"prune.takes_{self.tree.side(path)}", node=node, values=values)
        name = field("value", path)
        self.checks.append(Check(field=name, accept=accept, part="values", wrong=wrong, why=why))
        self.checks[-1]["follows"] = Follows(take=self.tree.side(path), inputs=self._known(read))
        self.answer[name] = str(label)


def pruning_scheme(
    tree: NamedTree, convention: str, asks_window: bool, with_mistakes: bool = True
) -> Scheme:
    trace = record(CONVENTIONS[convention], tree.root)
    work = _Work(tree, trace, asks_window)
    reasons = work.reasons
    counts = {"read": len(trace.leaves), "leaves": len(tree.leaves)}
    praise = say("prune.summary", value=trace.value, **counts)
    hints = [say("prune.hint_ask"), say("prune.hint_count", **counts), *reasons[:1]]
    points = {"cuts": 3, "values": 2, "window": 2}
    prepared = new_scheme(
        "prune",
        work.checks,
        points=points,
        answer=work.answer,
        hints=hints,
        solution=[*reasons, praise],
        praise=praise,
    )
    if not with_mistakes:
        return prepared

    # The other rule for ties comes first: it is no error, and must not be called one.
    other = textbook.alphabeta if convention == "alphabeta_strict" else textbook.alphabeta_strict
    read = leaves_read(work.top.inside, other, work.top.max_to_move)
    if convention != "alphabeta_shallow" and read != trace.leaves:
        values = _labels(work, read)
        answer = _without(work.answer, "cut", "value") | _cut_fields(tree, read) | values
        root = field("value", ())
        accept = _reads_just(tree, read) | {root: [work.answer[root]]}
        add_mistake(prepared, "tie_rule", answer, accept, evidence=1)
    _add_writing_mistakes(prepared, work)
    if asks_window:
        ends = (step for step in trace.steps if step.kind == "return" and step.path and step.window)
        final = {n: text for s in ends for n, text in _window_fields(s.path, s.window).items()}  # type: ignore[arg-type]
        accept = {name: _or_blank(text) for name, text in final.items()}
        add_mistake(prepared, "final_window", work.answer | final, accept)
    for key in (*MISTAKEN_ALPHABETA, "swapped"):
        if key != "cuts_cause":  # by hand it changes the marks on the paper, not the search
            _add_search_mistake(prepared, work, key)
    return prepared


def _without(answer: Answer, *kinds: str) -> Answer:
    return {name: text for name, text in answer.items() if name.split(":")[0] not in kinds}


def _labels(work: _Work, read: Collection[Path]) -> Answer:
    ways = {path: _bounds(proved(follow(work.top, path), read)) for path in work.tree.inner}
    return {field("value", path): texts[0] for path, texts in ways.items() if texts}


def _add_writing_mistakes(prepared: Scheme, work: _Work) -> None:
    """The mistakes of a student who searches rightly but writes it down wrongly."""
    tree = work.tree
    right = work.answer
    read = work.trace.leaves
    causes = {work.cause(cut) for cut in work.cuts.values()} & set(tree.leaves)
    crossed = right | {field("cut", leaf): "1" for leaf in causes}
    add_mistake(prepared, "cuts_cause", crossed, _reads_just(tree, set(read) - causes))
    for key, signs in (("bound_as_exact", ("", "")), ("bound_reversed", ("≥", "≤"))):
        change = str.maketrans(dict(zip("≤≥", signs, strict=True)))
        bounds = {name: text.translate(change) for name, text in right.items() if text[0] in "≤≥"}
        accept = _reads_just(tree, read) | {name: [text] for name, text in bounds.items()}
        add_mistake(prepared, key, right | bounds, accept, evidence=min(2, len(bounds)))


def _add_search_mistake(prepared: Scheme, work: _Work, key: str) -> None:
    top = ListNode(work.top.inside, work.top.max_to_move != (key == "swapped"))
    calls: list[Call] = []
    calls.append(Call(top, -inf, inf, mistaken_alphabeta(top, key, calls=calls)))
    read = set(top.read)
    if read == set(work.trace.leaves):
        return
    answer = _cut_fields(work.tree, read)
    accept = _reads_just(work.tree, read)
    for node, alpha, beta, value in calls:
        if node.is_over():
            continue
        known = proved(node, read)
        name = field("value", node.path)
        fitting = (way for way in _bounds(known) if way.lstrip("≤≥") == number_text(value))
        answer[name] = next(fitting, number_text(value))
        clamped = max(alpha, min(value, beta))  # what the worksheet's procedure would return
        ways = [way for v in (value, clamped) for way in _ways_to_write(known, v, (alpha, beta))]
        accept[name] = list(dict.fromkeys(ways))
        if work.asks_window and node.path:
            window = _window_fields(node.path, (alpha, beta))
            answer |= window
            if len(node.path) == 1 and key in ("no_deep_cuts", "alpha_reset"):
                accept |= {name: _or_blank(text) for name, text in window.items()}
    add_mistake(prepared, key, answer, accept)
