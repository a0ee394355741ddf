import gametree as gt


evaluate = gt.LineWeights(one=2, two=5, three=30, bottom=1.5)
