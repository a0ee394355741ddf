"""Still pictures of results: a strategy's trial, a match, and a Monte Carlo estimate."""

import textwrap

from gametree.drawing.boards import Art, board_art
from gametree.drawing.picture import Picture, svg_text, text_width
from gametree.engines.matches import Match
from gametree.engines.strategies import Trial, Turn
from gametree.games import Move, Position, TicTacToe
from gametree.games.board import side_name
from gametree.language import say
from gametree.language.grammar import wins_text
from gametree.search.monte_carlo import Estimate

EDGE = 10  # the margin around a picture
STRIDE = 98  # from one board of a row to the next


def _text(x: float, y: float, text: object, size: int = 15, more: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" style="font-size:{size}px;{more}">{svg_text(text)}</text>'


def _heading(y: float, text: str) -> str:
    return _text(EDGE, y, text, 17, "text-anchor:start;font-weight:700")


def _heading_width(text: str) -> float:
    return text_width(text, 15) + 2 * EDGE


def _after(before: Position, move: Move) -> Art:
    after = before.play(move)
    return board_art(after, min(1.5, 84 / board_art(after).width), before)


def _board(x: float, y: float, art: Art, state: str, extra: str = "") -> str:
    """A board whose top edge has its middle at (x, y)."""
    frame = f'<rect class="gt-shape" width="{art.width:g}" height="{art.height:g}" rx="3"/>'
    place = f"translate({x - art.width / 2:g} {y:g})"
    return f'<g class="{state}" transform="{place}">{frame}{art.markup}{extra}</g>'


def _lost_game(trial: Trial, game: tuple[Turn, ...], y: float) -> str:
    """Each move's board, over the rule that fired. Dots are the other squares that it allowed."""
    board = TicTacToe()
    parts = []
    for number, turn in enumerate(game):
        art = _after(board, turn.square)
        x = EDGE + STRIDE * (number + 0.5)
        board = board.play(turn.square)
        others = [divmod(s - 1, 3) for s in turn.allowed if turn.is_mine and s != turn.square]
        dots = "".join(
            f'<circle class="gt-number" cx="{27 * column + 13.5}" cy="{27 * row + 13.5}" r="2.2"/>'
            for row, column in others
        )
        parts.append(_board(x, y, art, "is-path" if turn.is_mine else "", dots))
        reason = trial.reason(turn)
        width = 7 if text_width(reason, 1) > 0.8 * len(reason) else 11  # Hangul is wider
        weight = "font-weight:700" if turn.is_mine else ""
        for row, line in enumerate(textwrap.wrap(reason, width, max_lines=2, placeholder="…")):
            parts.append(_text(x, y + 100 + 16 * row, line, 14, weight))
    return "".join(parts)


def trial_picture(trial: Trial) -> Picture:
    parts = []
    y = 0.0
    width = 0.0
    for side, sentence in trial.verdicts():
        sentence = f"{'✗' if side.losses else '✓'} {sentence}"
        parts.append(_heading(y + 24, sentence))
        y += 36
        width = max(width, _heading_width(sentence))
        if side.shortest_loss:
            parts.append(_lost_game(trial, side.shortest_loss, y))
            y += 118
            width = max(width, 2 * EDGE + STRIDE * len(side.shortest_loss))
    if not trial.never_loses:
        parts.append(_text(EDGE, y + 16, say("strategy.key"), 14, "text-anchor:start"))
        y += 24
    return Picture("".join(parts), width, y, repr(trial))


def match_picture(match: Match) -> Picture:
    """A bar for each colour: wins dark, draws light, losses as an empty frame."""
    left = 135
    length = 420
    parts = [_heading(24, match.heading())]
    for row, (role, tally) in enumerate(match.rows().items()):
        x, y = float(left), 40 + 36 * row
        parts.append(_text(EDGE, y + 20, role, 16, "text-anchor:start"))
        for kind, count in zip(("gt-max-mark", "gt-last", "gt-paper"), tally, strict=True):
            width = length * count / max(1, sum(tally))
            size = f'x="{x:.1f}" y="{y}" width="{width:.1f}" height="28"'
            parts.append(f'<rect class="{kind}" {size}/><rect class="gt-edge" {size}/>')
            x += width
        parts.append(_text(left + length + 12, y + 20, tally.text(), 16, "text-anchor:start"))
    key = say("matches.key", one=match.names[0])
    parts.append(_text(EDGE, 126, key, 14, "text-anchor:start"))
    width = max(820, _heading_width(match.heading()), text_width(key, 13))
    return Picture("".join(parts), width, 136, repr(match))


def estimate_picture(estimate: Estimate) -> Picture:
    """The board after each move, over its counts. The chosen one is framed and ticked."""
    position = estimate.position
    side = side_name(position, position.max_to_move)
    heading = say("monte_carlo.estimate_title", side=side, move=estimate.move)
    arts = [_after(position, move) for move in estimate.visits]
    stride = max(STRIDE, *(art.width + 10 for art in arts))
    floor = 58 + max(art.height for art in arts)
    parts = [_heading(24, heading)]
    for place, (move, visits) in enumerate(estimate.visits.items()):
        x = EDGE + stride * (place + 0.5)
        wins = estimate.wins[move]
        chosen = move == estimate.move
        parts += [
            _text(x, 50, f"✓ {move}" if chosen else move, 16, "font-weight:700" * chosen),
            _board(x, 58, arts[place], "is-best" if chosen else ""),
            _text(x, floor + 22, f"{wins / visits:.1%}", 18, "font-weight:700"),
            _text(x, floor + 40, f"{wins_text(wins)}/{visits}", 14),
        ]
    width = max(2 * EDGE + stride * len(arts), _heading_width(heading))
    return Picture("".join(parts), width, floor + 50, repr(estimate))


def result_picture(result: Trial | Match | Estimate) -> Picture:
    if isinstance(result, Trial):
        return trial_picture(result)
    return match_picture(result) if isinstance(result, Match) else estimate_picture(result)
