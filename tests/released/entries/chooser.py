import gametree as gt


def choose(position):
    return gt.best_move(position, depth=2)
