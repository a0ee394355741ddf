import random

import pytest

from gametree import FourInARow


@pytest.fixture
def quiet_positions():
    """Seeded unfinished positions, from games in which neither side wins or gives away a win."""

    def wins_at_once(position):
        return any(position.play(move).winning_line() for move in position.moves())

    def make(count, fewest, most, seed=0):
        rng, found = random.Random(seed), []
        while len(found) < count:
            position = FourInARow()
            for _ in range(rng.randint(fewest, most)):
                moves = rng.sample(position.moves(), len(position.moves()))
                children = (position.play(move) for move in moves)
                position = next((child for child in children if not wins_at_once(child)), None)
                if position is None:
                    break
            else:
                found.append(position)
        return found

    return make
