"""Minimax, four conventions of alpha-beta, and expectimax, as a student should read them.

These very functions are shown in the stepper, recorded and used to play. Each returns
a value for MAX, and `evaluate` gives the value of a position where the search stops.
"""

from math import inf
from typing import Any

from gametree.games import Position, final_score
from gametree.search.evaluation import Evaluate


def minimax(position: Position, depth: float = inf, evaluate: Evaluate = final_score) -> float:
    """The value for MAX if both sides play their best. It reads every leaf."""
    if position.is_over() or depth == 0:
        return evaluate(position)
    if position.max_to_move:
        best = -inf
        for move in position.moves():
            child = position.play(move)
            value = minimax(child, depth - 1, evaluate)
            best = max(best, value)
        return best
    else:
        best = inf
        for move in position.moves():
            child = position.play(move)
            value = minimax(child, depth - 1, evaluate)
            best = min(best, value)
        return best


def alphabeta(
    position: Position,
    alpha: float = -inf,
    beta: float = inf,
    depth: float = inf,
    evaluate: Evaluate = final_score,
) -> float:
    """The worksheet's alpha-beta (Nilsson's): it returns α or β, and cuts when α ≥ β."""
    if position.is_over() or depth == 0:
        return evaluate(position)
    if position.max_to_move:
        for move in position.moves():
            child = position.play(move)
            value = alphabeta(child, alpha, beta, depth - 1, evaluate)
            alpha = max(alpha, value)
            if alpha >= beta:
                return beta
        return alpha
    else:
        for move in position.moves():
            child = position.play(move)
            value = alphabeta(child, alpha, beta, depth - 1, evaluate)
            beta = min(beta, value)
            if alpha >= beta:
                return alpha
        return beta


def alphabeta_soft(
    position: Position,
    alpha: float = -inf,
    beta: float = inf,
    depth: float = inf,
    evaluate: Evaluate = final_score,
) -> float:
    """Russell and Norvig's alpha-beta: it returns the best value seen, and cuts when α ≥ β."""
    if position.is_over() or depth == 0:
        return evaluate(position)
    best = -inf if position.max_to_move else inf
    for move in position.moves():
        child = position.play(move)
        value = alphabeta_soft(child, alpha, beta, depth - 1, evaluate)
        if position.max_to_move:
            best, alpha = max(best, value), max(alpha, value)
        else:
            best, beta = min(best, value), min(beta, value)
        if alpha >= beta:
            return best
    return best


def alphabeta_strict(
    position: Position,
    alpha: float = -inf,
    beta: float = inf,
    depth: float = inf,
    evaluate: Evaluate = final_score,
) -> float:
    """As alphabeta_soft, but a tie does not cut: only α > β does."""
    if position.is_over() or depth == 0:
        return evaluate(position)
    best = -inf if position.max_to_move else inf
    for move in position.moves():
        child = position.play(move)
        value = alphabeta_strict(child, alpha, beta, depth - 1, evaluate)
        if position.max_to_move:
            best, alpha = max(best, value), max(alpha, value)
        else:
            best, beta = min(best, value), min(beta, value)
        if alpha > beta:
            return best
    return best


def alphabeta_shallow(
    position: Position, depth: float = inf, evaluate: Evaluate = final_score
) -> float:
    """A max/min pair in which a node knows only its parent's bound: no deep cut-offs."""
    if position.max_to_move:
        return max_value(position, inf, depth, evaluate)
    return min_value(position, -inf, depth, evaluate)


def max_value(position: Position, beta: float, depth: float, evaluate: Evaluate) -> float:
    if position.is_over() or depth == 0:
        return evaluate(position)
    alpha = -inf
    for move in position.moves():
        child = position.play(move)
        if child.max_to_move:  # some games give a player two moves in a row
            value = max_value(child, beta, depth - 1, evaluate)
        else:
            value = min_value(child, alpha, depth - 1, evaluate)
        alpha = max(alpha, value)
        if alpha >= beta:
            return alpha
    return alpha


def min_value(position: Position, alpha: float, depth: float, evaluate: Evaluate) -> float:
    if position.is_over() or depth == 0:
        return evaluate(position)
    beta = inf
    for move in position.moves():
        child = position.play(move)
        if child.max_to_move:
            value = max_value(child, beta, depth - 1, evaluate)
        else:
            value = min_value(child, alpha, depth - 1, evaluate)
        beta = min(beta, value)
        if alpha >= beta:
            return beta
    return beta


def expectimax(position: Any, depth: float = inf, evaluate: Evaluate = final_score) -> float:
    """Minimax with dice: a chance node is worth its children's average, by their odds."""
    if position.is_over() or depth == 0:
        return evaluate(position)
    if position.odds():
        total = 0
        for move, probability in position.odds().items():
            child = position.play(move)
            value = expectimax(child, depth - 1, evaluate)
            total = total + probability * value
        return total
    best = -inf if position.max_to_move else inf
    for move in position.moves():
        child = position.play(move)
        value = expectimax(child, depth - 1, evaluate)
        best = max(best, value) if position.max_to_move else min(best, value)
    return best
