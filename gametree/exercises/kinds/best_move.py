"""Choose the best move. Fields: "move"; on a number tree also "value", what it secures."""

from math import inf
from typing import Any

from gametree.exercises.kinds.back_up import working
from gametree.exercises.kinds.named_tree import NamedTree
from gametree.exercises.mistakes import MISTAKEN_MINIMAX
from gametree.exercises.question import Question, damaged
from gametree.exercises.scheme import Check, Scheme, add_mistake, new_scheme
from gametree.games import FourInARow, Move, NumberTree, Position, TicTacToe
from gametree.language import number_text, say
from gametree.search.textbook import alphabeta, alphabeta_soft


def outcomes(position: Position) -> dict[Move, float]:
    """Each move's exact value for the side to move; in four in a row, as far as the reply."""
    sign = 1 if position.max_to_move else -1
    after = {move: position.play(move) for move in position.moves()}
    if isinstance(position, FourInARow):
        return {m: sign * alphabeta(p, depth=1, evaluate=_result) for m, p in after.items()}
    return {move: sign * alphabeta(child) for move, child in after.items()}


def _result(position: Position) -> float:
    return position.score() if position.is_over() else 0


def best_moves(position: Position) -> list[Move]:
    values = outcomes(position)
    return [move for move, value in values.items() if value == max(values.values())]


def wins_at_once(position: Position) -> list[Move]:
    return [move for move in position.moves() if _result(position.play(move))]


def marks(position: Position) -> dict[str, str]:
    """What the side to move and the other side are called, as their pieces are drawn."""
    signs = ("●", "○") if isinstance(position, FourInARow) else ("X", "O")
    return {"me": signs[not position.max_to_move], "other": signs[position.max_to_move]}


def _game(question: Question) -> tuple[Position, str]:
    position = question.position()
    if position is None or position.is_over():
        raise damaged(question.id)
    games = {NumberTree: "tree", TicTacToe: "square", FourInARow: "column"}
    return position, games[type(position)]


def pose(question: Question) -> dict[str, Any]:
    position, game = _game(question)
    if game == "tree":
        tree = NamedTree(question)
        labels = [tree.label(child) for child in tree.children(())]
        prompt = say("exercises.best_tree", side=tree.side(()).upper(), node=tree.names[()])
        rules = [tree.sides_rule()]
    else:
        labels = [say(f"exercises.{game}", move=move) for move in position.moves()]
        prompt = say(f"exercises.best_{game}", me=marks(position)["me"])
        rules = [say(f"exercises.rule_{game}")]
    moves = position.moves()
    options = [{"value": str(m), "label": label} for m, label in zip(moves, labels, strict=True)]
    return {"prompt": prompt, "rules": [*rules, say("exercises.rule_ties")], "options": options}


def scheme(question: Question) -> Scheme:
    position, game = _game(question)
    return _tree_scheme(NamedTree(question)) if game == "tree" else _board_scheme(position, game)


def _tree_scheme(tree: NamedTree) -> Scheme:
    root, best, value = tree.root, best_moves(tree.root), alphabeta(tree.root)
    side = root.root.upper()
    why = {
        str(move): say(
            "exercises.worse_child", node=tree.label((move,)), value=alphabeta(root.play(move))
        )
        for move in root.moves()
        if move not in best
    }
    checks = [
        Check(
            field="move",
            accept=[str(move) for move in best],
            part="move",
            wrong=say("exercises.choose_move"),
            why=why,
        ),
        Check(
            field="value",
            accept=[number_text(value)],
            part="root",
            wrong=say("exercises.wrong_value", side=side),
            why={"": say("exercises.value_empty")},
        ),
    ]
    hints = [say(f"exercises.hint_{name}") for name in ("opponent", "bottom_up", "sides")]
    praise = say("exercises.secures", node=tree.label((best[0],)), value=value, side=side)
    answer = {"move": str(best[0]), "value": number_text(value)}
    points = {"move": 2, "root": 1}
    prepared = new_scheme(checks, points, answer, hints, [*working(tree), praise], praise)
    for key in ("best_leaf", "swapped"):
        search = MISTAKEN_MINIMAX[key]
        holding = [move for move in root.moves() if _holds(tree, key, move, search(root))]
        add_mistake(prepared, key, {"move": str(holding[0]), "value": number_text(search(root))})
    alpha, beta = (value, inf) if root.max_to_move else (-inf, value)
    for move in root.moves():  # a pruned move whose bound happens to equal the value
        if move > best[0] and alphabeta_soft(root.play(move), alpha, beta) == value:
            add_mistake(prepared, "bound_as_exact", answer | {"move": str(move)}, evidence=1)
    return prepared


def _holds(tree: NamedTree, key: str, move: Move, value: float) -> bool:
    """Whether a mistaken search would find its value behind this move."""
    if key == "best_leaf":
        return any(tree.nodes[leaf].score() == value for leaf in tree.leaves if leaf[0] == move)
    return MISTAKEN_MINIMAX[key](tree.root.play(move)) == value


def _board_scheme(position: Position, game: str) -> Scheme:
    values, who = outcomes(position), marks(position)
    top = max(values.values())
    best = [move for move, value in values.items() if value == top]

    def place(move: Move) -> str:
        return say(f"exercises.{game}", move=move)

    def objection(move: Move) -> str:
        after = position.play(move)
        if values[move] >= 0:
            return say(f"exercises.misses_win_{game}", place=place(move), **who)
        at_once = wins_at_once(after)
        key = "exercises.loses_at_once" if at_once else "exercises.loses_later"
        return say(key, place=place(move), reply=place((at_once or best_moves(after))[0]), **who)

    if set(wins_at_once(position)) & set(best):
        idea = "win"
    elif len(best) == 1 and all(wins_at_once(position.play(m)) for m in values if m not in best):
        idea = "block"
    else:
        idea = "fork" if top > 0 else "hold" if top == 0 else "lost"
    check = Check(
        field="move",
        accept=[str(move) for move in best],
        part="move",
        wrong=say("exercises.choose_move"),
        why={str(move): objection(move) for move in values if move not in best},
    )
    hints = [say("exercises.hint_threats", **who), say(f"exercises.hint_{idea}", **who)]
    reason = say(f"exercises.reason_{idea}", **who)
    solution = [say("exercises.best_is", places=", ".join(map(place, best))), reason]
    return new_scheme([check], {"move": 2}, {"move": str(best[0])}, hints, solution, reason)
