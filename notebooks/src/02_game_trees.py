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
# 컴퓨터에게는 감이 없습니다. 대신 모든 수에 대해 "여기에 두면 어떻게 될까?"를 따져 봅니다. 오늘은 그 과정을 트리로 그려 봅니다.
#
# **이 활동을 하면**
#
# - 노드, 자식, 루트, 잎, 깊이의 뜻을 알 수 있습니다.
# - 주어진 국면의 게임 트리를 그릴 수 있습니다.
# - 큰 게임에 깊이 제한과 평가 함수가 필요한 까닭을 설명할 수 있습니다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("game_trees")

# %% [markdown] tags=["en", "teacher"]
# > **Plan (50 min).** Open 6 · Build 10 · Apply 26 · Reflect 8. The extension is homework, or for those who finish early. If time is short, leave out the second drawing.

# %% [markdown] tags=["ko", "teacher"]
# > **수업 흐름(50분).** 생각 열기 6분 · 생각 키우기 10분 · 생각 펼치기 26분 · 생각 다지기 8분. 심화 활동은 과제로 내거나 먼저 끝낸 학생에게 줍니다. 시간이 모자라면 둘째 트리 그리기를 건너뜁니다.

# %% [markdown] tags=["en"]
# ## Open: what if?
#
# It is X's turn, and three squares are left. First guess: in how many different ways can this game go on to its end?
#
# Then click the board to see X's choices, and keep clicking until every game has ended. Which move would you play?

# %% [markdown] tags=["ko"]
# ## 생각 열기: 여기에 두면 어떻게 될까?
#
# X가 둘 차례이고 빈칸은 셋입니다. 이 게임이 끝나기까지의 수순은 모두 몇 가지일지 먼저 짐작해 봅시다.
#
# 그런 다음 판을 눌러 X가 둘 수 있는 수를 펼치고, 모든 게임이 끝날 때까지 계속 눌러 봅시다. 여러분이라면 어디에 두겠습니까?

# %%
gt.explore(gt.TicTacToe("XX./OO./OX."))

# %% [markdown] tags=["en", "teacher"]
# > Many guess 3 × 2 × 1 = 6. There are 5, because a game stops as soon as someone wins. Square 3 wins at once, and both other moves can lose. **Ask:** "How did the picture tell you that?" Keep the answers for the next lesson.

# %% [markdown] tags=["ko", "teacher"]
# > 3 × 2 × 1 = 6가지라고 짐작하는 학생이 많습니다. 한쪽이 이기면 바로 끝나므로 실제로는 5가지입니다. 3번 칸에 두면 바로 이기고, 다른 두 수는 질 수 있습니다. **발문:** "그림의 어디를 보고 알았나요?" 학생의 답은 다음 차시에 다시 씁니다.

# %% [markdown] tags=["en"]
# ## Build: the parts of a tree
#
# What you unfolded is a **game tree**.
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
# ## 생각 키우기: 트리를 이루는 것들
#
# 방금 펼친 그림이 **게임 트리**입니다.
#
# | 용어 | 뜻 |
# |:--|:--|
# | **노드**(정점) | 국면 하나 |
# | **루트** | 맨 위에 있는 처음 국면 |
# | **자식** | 한 수 뒤의 국면. 부모와 **간선**으로 이어집니다. |
# | **잎**(단말 노드) | 게임이 끝나 자식이 없는 노드 |
# | **깊이** | 루트에서 그 노드까지 둔 수의 개수 |
#
# 잎에는 점수를 매깁니다. X가 이기면 **1**, O가 이기면 **−1**, 비기면 **0**입니다. 한쪽이 얻는 만큼 다른 쪽이 잃으므로 점수는 하나면 충분합니다. 이런 게임을 **제로섬 게임**이라고 합니다. 점수를 높이려는 X를 ▲ **MAX**, 낮추려는 O를 ▼ **MIN**이라고 부릅니다.

# %%
gt.exercise("game_trees.terms")

# %% [markdown] tags=["en"]
# Now start from the empty board. Unfold one line of play, a level at a time. How does the number of children change on the way? At what depth could the first leaf appear?

# %% [markdown] tags=["ko"]
# 이번에는 빈 판에서 시작합니다. 한 갈래를 골라 한 층씩 펼쳐 봅시다. 내려갈수록 자식의 수는 어떻게 달라지나요? 가장 얕은 잎의 깊이는 얼마일까요?

# %%
gt.explore(gt.TicTacToe())

# %% [markdown] tags=["en", "teacher"]
# > The children fall by one at each level: 9, 8, 7, … The shallowest leaves are at depth 5, and the deepest at 9. **Usual mistakes:** giving the root depth 1; calling only the bottom row leaves.

# %% [markdown] tags=["ko", "teacher"]
# > 자식은 9, 8, 7, …로 한 층마다 하나씩 줄어듭니다. 가장 얕은 잎은 깊이 5, 가장 깊은 잎은 깊이 9에 있습니다. **흔한 실수:** 루트의 깊이를 1로 셈, 맨 아래 층만 잎이라고 생각함.

# %% [markdown] tags=["en"]
# ## Apply: draw the tree
#
# Make every board that can follow, and score each finished game. Remember that a game ends the moment someone has three in a row.

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 탐색 트리 그리기
#
# 이어질 수 있는 판을 모두 만들고, 끝난 게임에 점수를 매겨 봅시다. 한쪽이 한 줄을 완성하면 게임은 그 자리에서 끝납니다.

# %%
gt.exercise("game_trees.draw")

# %%
gt.exercise("game_trees.draw2")

# %% [markdown] tags=["en", "teacher"]
# > **Usual mistakes:** playing on after a win; scoring a win for O as 1, from the side of whoever moved. On paper, have students write the squares in order, so that no child is missed.

# %% [markdown] tags=["ko", "teacher"]
# > **흔한 실수:** 승부가 난 뒤에도 계속 둠, 방금 둔 쪽의 입장에서 O의 승리를 1로 매김. 종이에 그릴 때는 빈칸을 번호 순서대로 채우게 하면 자식을 빠뜨리지 않습니다.

# %% [markdown] tags=["en"]
# ### How big does it get?
#
# Three empty squares gave about a dozen nodes. Guess how many the whole of tic-tac-toe has, and then look. Each line of the chart's scale is **ten times** the one below.

# %% [markdown] tags=["ko"]
# ### 트리는 얼마나 커질까?
#
# 빈칸이 셋일 때 노드는 열 개 남짓이었습니다. 틱택토 전체의 노드는 몇 개일지 짐작한 뒤 확인해 봅시다. 그래프의 눈금은 한 칸마다 **10배**씩 커집니다.

# %%
gt.charts.growth(gt.TicTacToe())

# %%
gt.count_tree(gt.TicTacToe())

# %% [markdown] tags=["en"]
# ### The same position twice
#
# There are far fewer *positions* than nodes, because different orders of moves reach the same board. If each position is drawn once, the tree becomes a **graph**. Pick a bold board below, and find both ways to it.

# %% [markdown] tags=["ko"]
# ### 같은 국면이 여러 번
#
# **국면**은 노드보다 훨씬 적습니다. 두는 순서가 달라도 같은 판이 되기 때문입니다. 같은 국면을 한 번만 그리면 트리는 **그래프**가 됩니다. 테두리가 굵은 판을 하나 골라, 그 판에 이르는 두 가지 길을 찾아봅시다.

# %%
gt.position_graph(gt.TicTacToe("XOX/.../OXO"))

# %% [markdown] tags=["en"]
# A board that is only turned or mirrored is really the same too. With that in mind, how many different first moves are there? How many replies to the centre?

# %% [markdown] tags=["ko"]
# 돌리거나 뒤집어서 겹치는 판도 사실은 같은 국면입니다. 그렇게 보면 서로 다른 첫수는 몇 가지인가요? 가운데에 둔 수에 대한 응수는 몇 가지인가요?

# %%
gt.position_graph(gt.TicTacToe(), depth=2, symmetry=True)

# %% [markdown] tags=["en", "teacher"]
# > Three first moves (corner, edge, centre), and two replies to the centre. Programs use both ideas: they remember positions that they have seen, as in lesson 6.

# %% [markdown] tags=["ko", "teacher"]
# > 첫수는 귀퉁이, 변, 가운데의 세 가지이고, 가운데에 대한 응수는 두 가지입니다. 실제 프로그램도 이미 본 국면을 기억해 계산을 줄입니다(6차시).

# %% [markdown] tags=["en"]
# ## Reflect: when the tree is too big
#
# Take a game with only two moves at each turn. Its levels hold 1, 2, 4, 8, … nodes. The depth of the deepest leaf is the tree's **height**.

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 트리가 너무 클 때
#
# 차례마다 둘 수 있는 수가 둘뿐인 게임을 생각해 봅시다. 층마다 노드가 1, 2, 4, 8, …개입니다. 가장 깊은 잎의 깊이를 트리의 **높이**라고 합니다.

# %%
gt.exercise("game_trees.height")

# %% [markdown] tags=["en"]
# Here is that number. Change the height to 1000, and run the cell again.

# %% [markdown] tags=["ko"]
# 실제로 계산하면 다음과 같습니다. 높이(`height`)를 1000으로 바꾸어 다시 실행해 봅시다.

# %%
height = 100
2 ** (height + 1) - 1

# %% [markdown] tags=["en"]
# No computer can visit so many nodes, and chess has about 35 moves at each turn, not two. So a program stops at a **depth limit**. The games there are not over, and it guesses who is ahead with an **evaluation function**: in chess, for example, by counting pieces.

# %% [markdown] tags=["ko"]
# 이만큼의 노드를 다 볼 수 있는 컴퓨터는 없습니다. 게다가 체스는 차례마다 둘 수 있는 수가 둘이 아니라 35가지쯤 됩니다. 그래서 프로그램은 **깊이 제한**을 두고 탐색을 멈춥니다. 그곳에서는 게임이 끝나지 않았으므로 **평가 함수**로 누가 유리한지 어림합니다. 체스라면 남은 말을 세어 보는 식입니다.

# %%
gt.exercise("game_trees.reflect")

# %% [markdown] tags=["en", "teacher"]
# > At a billion nodes a second, height 100 would take about 8 × 10¹³ years. Height 1,000 gives a number of 302 digits.
# >
# > **Model answer.** Each further move multiplies the nodes, so the whole tree cannot be searched. The program stops at a set depth. The games there have no result yet, so an evaluation function must estimate one.
# >
# > **Rubric.** One point each: the tree grows by multiplying; the search must stop early; unfinished games need an estimate.

# %% [markdown] tags=["ko", "teacher"]
# > 1초에 노드 10억 개를 보아도 높이 100이면 약 8 × 10¹³년이 걸립니다. 높이가 1,000이면 노드의 개수는 302자리 수입니다.
# >
# > **예시 답안.** 한 수 더 내다볼 때마다 노드가 몇 배씩 늘어나므로 트리 전체를 탐색할 수 없습니다. 그래서 정해진 깊이에서 멈추는데, 그곳의 게임은 아직 결과가 없으므로 평가 함수로 어림해야 합니다.
# >
# > **채점 기준.** 각 1점: 트리가 곱으로 커진다는 점, 도중에 멈춰야 한다는 점, 끝나지 않은 게임은 어림해야 한다는 점.

# %% [markdown] tags=["en"]
# ## Extension: a game of your own (Python)
#
# In Nim, players take turns to remove one or two stones from a pile, and whoever takes the last stone wins. Any class with these five parts is a game: `max_to_move`, `moves`, `play`, `is_over` and `score`.

# %% [markdown] tags=["ko"]
# ## 심화: 나만의 게임 만들기(파이썬)
#
# 님(Nim)은 돌 더미에서 번갈아 한 개나 두 개를 가져가고, 마지막 돌을 가져간 사람이 이기는 게임입니다. `max_to_move`, `moves`, `play`, `is_over`, `score` 다섯 가지만 갖추면 어떤 클래스든 게임이 됩니다.

# %%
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

# %%
gt.explore(Nim(4))

# %% [markdown] tags=["en"]
# `gt.solve` says who wins with best play: 1 is the first player. Can you see the pattern? Then let players take up to three stones, and predict the new one. Try `gt.count_tree(Nim(20))` too, and in a notebook `gt.position_graph(Nim(5))`.

# %% [markdown] tags=["ko"]
# `gt.solve`는 둘 다 최선을 다할 때 누가 이기는지 알려 줍니다(1이면 먼저 하는 쪽). 규칙이 보이나요? 세 개까지 가져갈 수 있게 고치면 어떻게 될지 예측하고 확인해 봅시다. `gt.count_tree(Nim(20))`도 실행해 봅시다. 노트북에서는 `gt.position_graph(Nim(5))`도 그려 봅시다.

# %%
{stones: gt.solve(Nim(stones)).value for stones in range(1, 10)}

# %% [markdown] tags=["en", "teacher"]
# > The first player loses exactly when the pile is a multiple of 3; with up to three stones a turn, a multiple of 4. In `score`, the player to move faces an empty pile, so it is the other who took the last stone.

# %% [markdown] tags=["ko", "teacher"]
# > 돌의 개수가 3의 배수일 때만 먼저 하는 쪽이 집니다. 세 개까지 가져갈 수 있으면 4의 배수일 때입니다. `score`에서는 빈 더미를 마주한 쪽이 둘 차례이므로, 마지막 돌을 가져간 것은 그 상대입니다.
