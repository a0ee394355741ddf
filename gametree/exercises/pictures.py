"""A question's picture: empty, or with an answer written in."""

from gametree.drawing.boards import board_picture
from gametree.drawing.figure import Figure, Look
from gametree.drawing.picture import Picture
from gametree.exercises.kinds.order import reordered
from gametree.exercises.marking import pose
from gametree.exercises.question import Answer, Question, field, nodes, read_path
from gametree.exercises.scheme import entry
from gametree.games import NumberTree, Path, TicTacToe
from gametree.language import say
from gametree.tracing.naming import Names

WINDOW_ROOM = "α=−∞00"  # as wide as the boxes for α and β beside a node


def tree_figure(question: Question) -> Figure:
    """The number tree, with room for what the student writes."""
    tree = question.tree()
    notes = WINDOW_ROOM if question.data.get("window") else ""
    widest = "≤00" if question.kind == "prune" else "00"
    return Figure(tree, (path for path, _ in nodes(tree)), widest=widest, notes=notes)


def picture(question: Question, answer: Answer | None = None) -> Picture | None:
    """None if there is nothing to draw. `answer` is a right or a mistaken one, not a typed one."""
    position = question.position()
    if question.kind == "round":
        return _search_tree(question)
    if isinstance(position, NumberTree):
        if question.kind == "order" and answer:
            return _in_order(position, answer)
        figure = tree_figure(question)
        looks = {path: _look(question, answer or {}, path) for path in figure.index}
        return figure.picture(looks, say("exercises.tree_picture", tree=position))
    if question.kind == "draw" and answer and isinstance(position, TicTacToe):
        figure = Figure(position, (path for path, _ in nodes(position)))
        looks = {path: Look(value=answer.get(field("value", path), "")) for path in figure.index}
        return figure.picture(looks, say("exercises.tree_picture", tree=position))
    return None if position is None else board_picture(position)


def _look(question: Question, answer: Answer, path: Path) -> Look:
    if entry(answer, field("cut", path)):
        return Look("pruned" if entry(answer, field("cut", path[:-1])) else "pruned cut")
    value = answer.get(field("value", path))
    if not question.data.get("window"):
        return Look(value=value)
    alpha = answer.get(field("alpha", path), "" if path else "−∞")
    beta = answer.get(field("beta", path), "" if path else "∞")
    return Look(value=value, upper=f"α={alpha}", lower=f"β={beta}")


def _in_order(tree: NumberTree, answer: Answer) -> Picture:
    """The reordered tree, in which each node keeps the letter that it had."""
    orders = {
        read_path(name.removeprefix("order:")): [int(move) for move in text.split(",")]
        for name, text in answer.items()
    }
    after, names = reordered(tree, orders), Names(tree)
    naming = Names(after)
    naming.labels |= {(new,): names.labels[old,] for new, old in enumerate(orders[()], 1)}
    figure = Figure(after, (path for path, _ in nodes(after)), names=naming)
    return figure.picture({}, say("exercises.tree_picture", tree=after))


def _search_tree(question: Question) -> Picture:
    shown = {read_path(node["path"]): node for node in pose(question)["nodes"]}
    # Any tree deep enough will do for the shapes; only the nodes in `shown` are drawn.
    frame = NumberTree([0] * 2 ** (1 + max(map(len, shown))), branching=2)
    names = Names(frame)
    names.labels = {path: node["name"] for path, node in shown.items()}
    figure = Figure(frame, shown, names=names, widest="00.0/0")
    looks = {p: Look(value=f"{n['wins']}/{n['visits']}", tag=n["mover"]) for p, n in shown.items()}
    movers = {len(path): say("rounds.level", mover=node["mover"]) for path, node in shown.items()}
    figure.levels = [(y, movers[level]) for level, (y, _) in enumerate(figure.levels)]
    listing = ", ".join(f"{node['name']} {looks[path].value}" for path, node in shown.items())
    return figure.picture(looks, say("exercises.tree_picture", tree=listing))
