"""The Game protocol, and three games that follow it."""

from gametree.games.four_in_a_row import FourInARow as FourInARow
from gametree.games.four_in_a_row.weights import LineWeights as LineWeights
from gametree.games.number_tree import NumberTree as NumberTree
from gametree.games.position import Move as Move
from gametree.games.position import Path as Path
from gametree.games.position import Position as Position
from gametree.games.position import Traits as Traits
from gametree.games.position import check_no_chance as check_no_chance
from gametree.games.position import check_position as check_position
from gametree.games.position import check_unfinished as check_unfinished
from gametree.games.position import final_score as final_score
from gametree.games.position import follow as follow
from gametree.games.position import has_chance as has_chance
from gametree.games.position import leaf_scores as leaf_scores
from gametree.games.position import legal_moves as legal_moves
from gametree.games.position import nodes as nodes
from gametree.games.position import odds_at as odds_at
from gametree.games.position import optional as optional
from gametree.games.position import side_at as side_at
from gametree.games.position import traits as traits
from gametree.games.tic_tac_toe import TicTacToe as TicTacToe
from gametree.games.tic_tac_toe import open_lines as open_lines
