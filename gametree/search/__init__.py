"""The searches: textbook code, with no instrumentation inside it."""

from gametree.search import textbook
from gametree.search.limits import guarded

minimax = guarded(textbook.minimax, prunes=False)
alphabeta = guarded(textbook.alphabeta, prunes=True)
alphabeta_soft = guarded(textbook.alphabeta_soft, prunes=True)
alphabeta_strict = guarded(textbook.alphabeta_strict, prunes=True)
alphabeta_shallow = guarded(textbook.alphabeta_shallow, prunes=True)
expectimax = guarded(textbook.expectimax, prunes=False, takes_chance=True)

ALPHA_BETAS = (alphabeta, alphabeta_soft, alphabeta_strict, alphabeta_shallow)
SEARCHES = {search.__name__: search for search in (minimax, *ALPHA_BETAS, expectimax)}
