"""Published number trees, with the leaves that each alpha-beta convention reads."""

from typing import NamedTuple


class Published(NamedTuple):
    source: str
    root: str
    tree: str
    value: float
    alphabeta: str  # paths, one digit a move
    alphabeta_strict: str | None = None  # where it differs
    alphabeta_shallow: str | None = None

    def leaves(self, search):
        paths = getattr(self, search, None) or self.alphabeta
        return [tuple(map(int, path)) for path in paths.split()]


PUBLISHED = [
    Published(
        "GeeksforGeeks, alpha-beta pruning",
        "max",
        "[[[3,5],[6,9]],[[1,2],[0,-1]]]",
        5,
        "111 112 121 211 212",
    ),
    Published(
        "Russell & Norvig, figure 5.2",
        "max",
        "[[3,12,8],[2,4,6],[14,5,2]]",
        3,
        "11 12 13 21 31 32 33",
    ),
    Published(
        "Wikipedia, Minimax",
        "max",
        "[[[[10,inf],[5]],[[-10]]],[[[7,5],[-inf]],[[-7,-5]]]]",
        -7,
        "1111 1112 1121 1211 2111 2112 2121 2211 2212",
    ),
    Published(
        "Wikipedia, Alpha-beta pruning",
        "max",
        "[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]",
        6,
        "1111 1112 1121 1122 1211 2111 2121 2211 3111",
        alphabeta_strict="1111 1112 1121 1122 1211 2111 2121 2122 2211 3111",
    ),
    Published("the worksheet, node C", "max", "[[10,12],[14,11]]", 11, "11 12 21 22"),
    Published(
        "Stack Overflow question 31429974",
        "max",
        "[[1,1],[5,3],[4,3,2]]",
        3,
        "11 12 21 22 31 32",
        alphabeta_strict="11 12 21 22 31 32 33",
    ),
    Published(
        "MIT 6.034, lab 3",
        "min",
        "[[7,11,3,10],[4,9,14,8],[5,2,12,16],[15,6,1,3]]",
        11,
        "11 12 13 14 21 22 23 31 32 33 41",
    ),
    Published(
        "MIT 6.034, lab 3",
        "max",
        "[[[[3,17],[2,12]],[[15],[25,0]]],[[[2,5],[3]],[[2,14]]]]",
        3,
        "1111 1112 1121 1211 2111 2121",
        alphabeta_strict="1111 1112 1121 1211 2111 2121 2211",
        alphabeta_shallow="1111 1112 1121 1211 2111 2112 2121",
    ),
    Published(
        "MIT 6.034, lab 3",
        "max",
        "[10,[20,[1,[4,2]]]]",
        10,
        "1 21 221 2221",
        alphabeta_shallow="1 21 221 2221 2222",
    ),
    Published(
        "the first 81 digits of pi, after Knuth & Moore (1975)",
        "max",
        (
            "[[[[3,1,4],[1,5,9],[2,6,5]],[[3,5,8],[9,7,9],[3,2,3]],[[8,4,6],[2,6,4],[3,3"
            ",8]]],[[[3,2,7],[9,5,0],[2,8,8]],[[4,1,9],[7,1,6],[9,3,9]],[[9,3,7],[5,1,0]"
            ",[5,8,2]]],[[[0,9,7],[4,9,4],[4,5,9]],[[2,3,0],[7,8,1],[6,4,0]],[[6,2,8],[6"
            ",2,0],[8,9,9]]]]"
        ),
        2,
        (
            "1111 1112 1113 1121 1131 1132 1133 1211 1212 1213 1311 1312 1313 2111 2112 "
            "2121 2122 2123 2131 3111 3121 3122 3123 3131 3211 3221 3222 3223 3231 3232 "
            "3233"
        ),
        alphabeta_strict=(
            "1111 1112 1113 1121 1122 1123 1131 1132 1133 1211 1212 1213 1311 1312 1313 "
            "2111 2112 2113 2121 2122 2123 2131 2132 2133 2211 2212 2221 2222 2231 2232 "
            "2233 2311 2312 2313 3111 3121 3122 3123 3131 3132 3133 3211 3212 3213 3221 "
            "3222 3223 3231 3232 3233"
        ),
        alphabeta_shallow=(
            "1111 1112 1113 1121 1131 1132 1133 1211 1212 1213 1311 1312 1313 2111 2112 "
            "2113 2121 2122 2123 2131 3111 3112 3113 3121 3122 3123 3131 3211 3212 3213 "
            "3221 3222 3223 3231 3232 3233"
        ),
    ),
]
