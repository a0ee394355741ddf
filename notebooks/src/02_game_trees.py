# %% [markdown] tags=["en"]
# # 2. Game trees
#
# A computer has no feel for a game. Instead it asks "what if?" about every move. Today you will draw those questions as a tree.
#
# **By the end you can**
#
# - use the words node, child, root, leaf and depth;
# - draw the game tree of a position;
# - explain why a big game needs a depth limit and an evaluation function.

# %% [markdown] tags=["ko"]
# # 2. 게임 트리
#
# 컴퓨터는 둘 수 있는 수마다 '여기에 두면 어떻게 될까?'를 따져 봅니다. 오늘은 그 과정을 트리로 그려 봅시다.
#
# **학습 목표**
#
# - 노드, 자식, 루트, 단말 노드, 깊이의 뜻을 말할 수 있다.
# - 주어진 상태의 게임 트리를 그릴 수 있다.
# - 큰 게임에 깊이 제한과 평가 함수가 필요한 까닭을 설명할 수 있다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("game_trees")

# %% [markdown] tags=["en", "teacher"]
# > {plan}
# >
# > The optional parts are homework, or for those who finish early. The look-up needs a textbook or the web; if time is short, set it beforehand.

# %% [markdown] tags=["ko", "teacher"]
# > {plan}
# >
# > 선택 활동은 과제로 내거나 먼저 끝낸 학생에게 주세요. 조사에는 교과서나 인터넷이 필요합니다. 시간이 모자라면 미리 해 오게 하세요.

# %% [markdown] tags=["en"]
# ## Open: what if?
#
# It is X's turn, and three squares are left. First guess: in how many different ways can this game go on to its end?
#
# Then click the board to see X's choices, and keep clicking until every game has ended. Which move would you play?

# %% [markdown] tags=["ko"]
# ## 생각 열기: 여기에 두면 어떻게 될까?
#
# X가 둘 차례이고 빈칸은 셋입니다. 게임이 끝날 때까지의 수순은 모두 몇 가지일지 예상해 봅시다.
#
# 판을 누르면 다음 수가 펼쳐집니다. 모든 게임이 끝날 때까지 눌러 봅시다. X는 어디에 두어야 할까요?

# %% minutes=2.5
gt.explore(gt.TicTacToe("XX./OO./OX."))

# %% [markdown] tags=["en", "teacher"]
# > Many guess 3 × 2 × 1 = 6. There are 5, because a game stops as soon as someone wins. Square 3 wins at once, and both other moves can lose. **Ask:** "How did the picture tell you that?" Keep the answers for the next lesson.

# %% [markdown] tags=["ko", "teacher"]
# > 3 × 2 × 1 = 6가지라고 예상하기 쉽지만, 한쪽이 이기면 바로 끝나므로 5가지입니다. 3번 칸에 두면 바로 이기고, 다른 두 칸에 두면 질 수도 있습니다. **발문:** "그림의 어디를 보면 알 수 있을까요?" 학생들의 답은 다음 차시에 다시 활용하세요.

# %% [markdown] tags=["en"] minutes=5
# ### Look it up, and present it
#
# What you unfolded is a **game tree**. With a partner, look that term up in a textbook or on the web. Then choose another game, and tell the class in half a minute: how many first moves does it have, and is its tree larger than tic-tac-toe's?

# %% [markdown] tags=["ko"]
# ### 조사하고 발표하기
#
# 방금 펼친 그림이 **게임 트리**입니다. 짝과 함께 교과서나 인터넷에서 게임 트리를 조사해 봅시다. 다른 게임을 하나 골라, 첫수가 몇 가지이고 트리가 틱택토보다 큰지 30초 동안 발표해 봅시다.

# %% [markdown] tags=["en", "teacher"]
# > Allow three minutes, then hear three or four pairs. First moves: four in a row 7, chess 20, Go 361. Four in a row has fewer than tic-tac-toe's 9, yet a far larger tree, because its games are longer.

# %% [markdown] tags=["ko", "teacher"]
# > 3분 동안 조사하게 한 뒤 서너 팀의 발표를 들으세요. 첫수는 사목이 7가지, 체스가 20가지, 바둑이 361가지입니다. 사목은 첫수가 틱택토(9가지)보다 적지만 게임이 길어서 트리는 훨씬 큽니다.

# %% [markdown] tags=["en"]
# ## Build: the parts of a tree
#
# | Word | Meaning |
# |:--|:--|
# | **node** | one position |
# | **root** | the position that we start from, at the top |
# | **child** | a position one move later, joined to its parent by an **edge** |
# | **leaf** | a node with no children: the game is over |
# | **depth** | the number of moves from the root to a node |
#
# A leaf has a score: **1** if X has won, **−1** if O has won, **0** for a draw. One number is enough, because whatever one player gains the other loses. Such a game is **zero-sum**. X wants the score high, and is called ▲ **MAX**; O wants it low, and is ▼ **MIN**.

# %% [markdown] tags=["ko"]
# ## 생각 키우기: 트리의 구성 요소
#
# | 용어 | 뜻 |
# |:--|:--|
# | **노드**(정점) | 게임의 상태 하나 |
# | **루트** | 맨 위에 있는 처음 상태 |
# | **자식** | 한 수 뒤의 상태. 부모와 **간선**(가지)으로 이어집니다 |
# | **단말 노드**(잎) | 게임이 끝나 자식이 없는 노드 |
# | **깊이** | 루트에서 그 노드까지 둔 횟수 |
#
# 단말 노드에는 점수를 매깁니다. X가 이기면 **1**, O가 이기면 **−1**, 비기면 **0**입니다. 한쪽이 얻는 만큼 다른 쪽이 잃으므로 점수는 하나면 충분합니다. 이런 게임을 **제로섬 게임**이라고 합니다. 점수를 높이려는 X를 ▲ **MAX**, 낮추려는 O를 ▼ **MIN**이라고 합니다.

# %% minutes=1.5
gt.exercise("game_trees.terms")

# %% [markdown] tags=["en"]
# Now start from the empty board, and follow one branch down to a leaf. How does the number of children change on the way? At what depth could the first leaf appear?

# %% [markdown] tags=["ko"]
# 이번에는 빈 판에서 가지 하나를 따라 단말 노드까지 내려가 봅시다. 자식의 개수는 어떻게 달라질까요? 가장 얕은 단말 노드의 깊이는 얼마일까요?

# %% minutes=2.5
gt.explore(gt.TicTacToe())

# %% [markdown] tags=["en", "teacher"]
# > The children fall by one at each level: 9, 8, 7, … The shallowest leaves are at depth 5, and the deepest at 9. **Usual mistakes:** giving the root depth 1; calling only the bottom row leaves.

# %% [markdown] tags=["ko", "teacher"]
# > 자식은 9개, 8개, 7개로 한 층마다 하나씩 줄어듭니다. 가장 얕은 단말 노드는 깊이 5, 가장 깊은 것은 깊이 9에 있습니다. **흔한 실수:** 루트의 깊이를 1로 셈, 맨 아래 층만 단말 노드라고 생각함.

# %% [markdown] tags=["en"]
# ## Apply: draw the tree
#
# Make every board that can follow, and score each finished game. To miss none, finish one branch before you start the next: a computer's **depth-first search** goes in that order. Each child is the root of a smaller tree, which you draw in the same way. That is **recursion**.

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 탐색 트리 그리기
#
# 이어질 수 있는 판을 모두 만들고, 끝난 판에 점수를 매겨 봅시다. 가지 하나를 끝까지 그린 뒤 다음 가지로 넘어가면 빠뜨리지 않습니다(**깊이 우선 탐색**). 자식 아래의 작은 트리도 똑같은 방법으로 그립니다(**재귀**).

# %% minutes=6
gt.exercise("game_trees.draw")

# %% [markdown] tags=["en", "teacher"]
# > **Usual mistakes:** playing on after a win; scoring a win for O as 1, from the side of whoever moved. On paper, have students write the squares in order, so that no child is missed.

# %% [markdown] tags=["ko", "teacher"]
# > **흔한 실수:** 승부가 난 뒤에도 계속 그림, O의 승리를 O의 입장에서 1로 매김. 종이에 그릴 때는 빈칸을 번호 순서대로 채우게 하면 자식을 빠뜨리지 않습니다.

# %% [markdown] tags=["en", "optional"]
# ### A larger tree
#
# This board has four empty squares. Remember that a game ends the moment someone has three in a row.

# %% [markdown] tags=["ko"]
# ### 더 큰 트리
#
# 이번 판은 빈칸이 넷입니다. 한 줄이 완성되면 게임이 바로 끝난다는 점에 주의하며 그려 봅시다.

# %% minutes=14
gt.exercise("game_trees.draw2")

# %% [markdown] tags=["en"]
# ### How big does it get?
#
# Three empty squares gave about a dozen nodes. Guess how many the whole of tic-tac-toe has, and then look. Each line of the chart's scale is **ten times** the one below. Why are there fewer *different positions* than nodes?

# %% [markdown] tags=["ko"]
# ### 트리는 얼마나 커질까?
#
# 빈칸이 셋일 때 노드는 열 개 남짓이었습니다. 틱택토 전체의 노드는 몇 개일지 예상하고 확인해 봅시다. 그래프의 눈금은 한 칸마다 **10배**씩 커집니다. **서로 다른 상태**는 왜 노드보다 적을까요?

# %% minutes=1.5
gt.charts.growth(gt.TicTacToe())

# %% minutes=1
gt.count_tree(gt.TicTacToe())

# %% [markdown] tags=["en", "teacher"]
# > Different orders of the same moves reach one position. The optional part below draws that.

# %% [markdown] tags=["ko", "teacher"]
# > 두는 순서가 달라도 같은 상태가 될 수 있기 때문입니다. 바로 아래의 선택 활동에서 그림으로 확인할 수 있습니다.

# %% [markdown] tags=["en", "optional"]
# ### The same position twice
#
# Different orders of moves reach the same board. If each position is drawn once, the tree becomes a **graph**. Pick a bold board below, and find both ways to it.

# %% [markdown] tags=["ko"]
# ### 여러 번 나오는 상태
#
# 두는 순서가 달라도 같은 상태가 될 수 있습니다. 같은 상태를 한 번만 그리면 트리는 **그래프**가 됩니다. 테두리가 굵은 판을 하나 골라, 그 판에 이르는 두 가지 길을 찾아봅시다.

# %% minutes=2
gt.position_graph(gt.TicTacToe("XOX/.../OXO"))

# %% [markdown] tags=["en"]
# A board that is only turned or mirrored is really the same too. With that in mind, how many different first moves are there? How many replies to the centre?

# %% [markdown] tags=["ko"]
# 돌리거나 뒤집어서 겹치는 판도 같은 상태로 볼 수 있습니다. 그러면 서로 다른 첫수는 몇 가지일까요? 가운데에 대한 응수는 몇 가지일까요?

# %% minutes=2
gt.position_graph(gt.TicTacToe(), depth=2, symmetry=True)

# %% [markdown] tags=["en", "teacher"]
# > Three first moves (corner, edge, centre), and two replies to the centre. Programs use both ideas: they remember positions that they have seen, as in lesson 6.

# %% [markdown] tags=["ko", "teacher"]
# > 첫수는 귀퉁이, 변, 가운데의 세 가지이고, 가운데에 대한 응수는 두 가지입니다. 실제 프로그램도 이미 본 상태를 기억해 계산을 줄입니다(6차시).

# %% [markdown] tags=["en"]
# ## Reflect: when the tree is too big
#
# Take a game with only two moves at each turn. Its levels hold 1, 2, 4, 8, … nodes. The depth of the deepest leaf is the tree's **height**. How many nodes has a tree of height 100? And of height 1,000?

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 트리가 너무 클 때
#
# 차례마다 둘 수 있는 수가 두 가지뿐인 게임은 층마다 노드가 1, 2, 4, 8, …개입니다. 가장 깊은 단말 노드의 깊이를 트리의 **높이**라고 합니다. 높이가 100이면 노드는 몇 개일까요? 1,000이면 어떨까요?

# %% minutes=2
gt.exercise("game_trees.height")

# %% [markdown] tags=["en"]
# No computer can visit so many nodes, and chess has about 35 moves at each turn, not two. So a program stops at a **depth limit**. The games there are not over, and it guesses who is ahead with an **evaluation function**: in chess, for example, by counting pieces. Like last lesson's rules, that is a heuristic.

# %% [markdown] tags=["ko"]
# 이렇게 많은 노드는 어떤 컴퓨터도 다 볼 수 없습니다. 게다가 체스는 차례마다 둘 수 있는 수가 35가지쯤 됩니다. 그래서 프로그램은 **깊이 제한**에서 탐색을 멈추고, **평가 함수**로 누가 유리한지 판단합니다. 체스라면 남은 기물을 세어 보는 식입니다. 이것도 지난 시간의 규칙과 같은 휴리스틱입니다.

# %% minutes=3
gt.exercise("game_trees.reflect")

# %% [markdown] tags=["en", "teacher"]
# > At a billion nodes a second, height 100 would take about 8 × 10¹³ years. Height 1,000 gives 2¹⁰⁰¹ − 1, a number of 302 digits.
# >
# > **Model answer.** Each further move multiplies the nodes, so the whole tree cannot be searched. The program stops at a set depth. The games there have no result yet, so an evaluation function must estimate one.
# >
# > **Rubric.** One point each: the tree grows by multiplying; the search must stop early; unfinished games need an estimate.

# %% [markdown] tags=["ko", "teacher"]
# > 1초에 노드 10억 개를 보아도 높이가 100이면 약 8 × 10¹³년이 걸립니다. 높이가 1,000이면 노드는 2¹⁰⁰¹ − 1개로, 302자리 숫자입니다.
# >
# > **예시 답안.** 한 수 더 내다볼 때마다 노드가 몇 배씩 늘어나므로 트리 전체를 탐색할 수 없습니다. 그래서 정해진 깊이에서 멈추는데, 그 상태는 아직 승부가 나지 않았으므로 평가 함수로 유불리를 판단해야 합니다.
# >
# > **채점 기준.** 각 1점: 트리가 몇 배씩 커진다는 점, 도중에 멈춰야 한다는 점, 끝나지 않은 상태에는 평갓값이 필요하다는 점.

# %% [markdown] tags=["en", "optional"]
# ## Extension: a game of your own in Python
#
# In Nim, players take turns to remove one or two stones from a pile, and whoever takes the last stone wins. Any class with these five parts is a game: `max_to_move`, `moves`, `play`, `is_over` and `score`.

# %% [markdown] tags=["ko"]
# ## 심화: 파이썬으로 나만의 게임 만들기
#
# 님(Nim)은 돌 더미에서 번갈아 한 개나 두 개를 가져가고, 마지막 돌을 가져간 사람이 이기는 게임입니다. `max_to_move`, `moves`, `play`, `is_over`, `score` 다섯 가지만 갖추면 어떤 클래스든 게임이 됩니다.

# %% minutes=4
from dataclasses import dataclass


@dataclass(frozen=True)
class Nim:
    stones: int
    max_to_move: bool = True

    def moves(self):
        return [take for take in (1, 2) if take <= self.stones]

    def play(self, take):
        return Nim(self.stones - take, not self.max_to_move)

    def is_over(self):
        return self.stones == 0

    def score(self):
        return -1 if self.max_to_move else 1

    def __str__(self):
        return "●" * self.stones


# %% [markdown] tags=["en"]
# Every tool now works on it. Unfold its tree: with four stones, would you rather go first or second?

# %% [markdown] tags=["ko"]
# 이제 모든 도구를 이 게임에 쓸 수 있습니다. 트리를 펼쳐 봅시다. 돌이 네 개라면 먼저 하는 쪽과 나중에 하는 쪽 중 어느 쪽이 유리할까요?

# %% minutes=3
gt.explore(Nim(4))

# %% [markdown] tags=["en"]
# `gt.solve` says who wins with best play. Can you see the pattern? Then let players take up to three stones, and predict the new one. Try `gt.count_tree(Nim(20))` too, and in a notebook `gt.position_graph(Nim(5))`.

# %% [markdown] tags=["ko"]
# `gt.solve`는 둘 다 최선을 다할 때 누가 이기는지 알려 줍니다. 결과에 어떤 규칙이 있을까요? 세 개까지 가져갈 수 있게 고치면 어떻게 될지 예상하고 확인해 봅시다. `gt.count_tree(Nim(20))`도 실행해 봅시다. 노트북에서는 `gt.position_graph(Nim(5))`도 그려 봅시다.

# %% tags=["en"] minutes=6
for stones in range(1, 10):
    winner = "first" if gt.solve(Nim(stones)).value == 1 else "second"
    print(f"A pile of {stones}: the {winner} player wins")

# %% tags=["ko"]
for stones in range(1, 10):
    winner = "먼저" if gt.solve(Nim(stones)).value == 1 else "나중에"
    print(f"돌 {stones}개: {winner} 하는 쪽이 이깁니다")

# %% [markdown] tags=["en", "teacher"]
# > The first player loses exactly when the pile is a multiple of 3; with up to three stones a turn, a multiple of 4. In `score`, the player to move faces an empty pile, so it is the other who took the last stone.

# %% [markdown] tags=["ko", "teacher"]
# > 돌의 개수가 3의 배수일 때만 먼저 하는 쪽이 집니다. 세 개까지 가져갈 수 있으면 4의 배수일 때입니다. `score`에서는 빈 더미를 마주한 쪽이 둘 차례이므로, 마지막 돌을 가져간 것은 그 상대입니다.
