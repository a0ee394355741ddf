"""The lessons' charts, as `gt.charts`. Each shows itself in a notebook, and has `save(path)`."""

from gametree.charts.four import depth_time, horizon, speed_ups
from gametree.charts.monte_carlo import convergence, first_moves, strength
from gametree.charts.pruning import pruning_map
from gametree.charts.trees import growth, move_order

__all__ = [
    "convergence",
    "depth_time",
    "first_moves",
    "growth",
    "horizon",
    "move_order",
    "pruning_map",
    "speed_ups",
    "strength",
]
