import gametree as gt

evaluate = gt.LineWeights(two=7)
