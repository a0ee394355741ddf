import gametree as gt


weights = gt.LineWeights(one=1, two=4, three=10, bottom=1)


def evaluate(position):
    middle = [position.cell(4, row) for row in range(1, 7)]
    return weights(position) + middle.count("X") - middle.count("O")
