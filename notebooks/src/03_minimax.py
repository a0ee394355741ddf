# %% [markdown] tags=["en"]
# # 3. Minimax
#
# A game tree shows everything that could happen. Today you will use it to find the best move.
#
# **By the end you can**
#
# - back values up a tree, taking the largest for MAX and the smallest for MIN;
# - say what the value at the root promises;
# - explain how a computer chooses when it can look only a few moves ahead.

# %% [markdown] tags=["ko"]
# # 3. 미니맥스
#
# 게임 트리에는 일어날 수 있는 모든 일이 담겨 있습니다. 오늘은 이 트리에서 최선의 수를 찾아봅니다.
#
# **이 활동을 하면**
#
# - MAX는 가장 큰 값, MIN은 가장 작은 값을 골라 잎에서 루트까지 값을 올릴 수 있습니다.
# - 루트의 값이 무엇을 보장하는지 말할 수 있습니다.
# - 몇 수밖에 내다볼 수 없을 때 컴퓨터가 수를 고르는 방법을 설명할 수 있습니다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("minimax")

# %% [markdown] tags=["en", "teacher"]
# > **Plan (50 min).** Open 7 · Build 15 · Apply 21 · Reflect 7. The extension is homework, or for those who finish early. If time is short, leave out drawing the board's tree.

# %% [markdown] tags=["ko", "teacher"]
# > **수업 흐름(50분).** 생각 열기 7분 · 생각 키우기 15분 · 생각 펼치기 21분 · 생각 다지기 7분. 심화 활동은 과제로 내거나 먼저 끝낸 학생에게 줍니다. 시간이 모자라면 틱택토 트리 그리기를 건너뜁니다.

# %% [markdown] tags=["en"]
# ## Open: the path game
#
# Start at A. You and the computer take turns to choose a branch, until you reach a number. You are ▲ MAX and want it large; the computer is ▼ MIN and wants it small.
#
# Play at least three times. Can you reach the 20? What is the most that you can get?

# %% [markdown] tags=["ko"]
# ## 생각 열기: 길 고르기 게임
#
# A에서 출발해 수가 적힌 잎에 닿을 때까지 컴퓨터와 번갈아 길을 고릅니다. 여러분은 ▲ MAX로 큰 수를, 컴퓨터는 ▼ MIN으로 작은 수를 원합니다.
#
# 세 번 이상 해 봅시다. 20에 닿을 수 있나요? 여러분이 얻을 수 있는 가장 큰 수는 얼마인가요?

# %%
worksheet = gt.NumberTree(
    "A(B(C(D(E=10,F=12),G(14,11)),H(I(13,15),J(9,16))),K(L(M(7,17),N(8,18)),O(P(6,19),Q(20,5))))"
)
gt.path_game(worksheet)

# %% [markdown] tags=["en", "teacher"]
# > Collect scores on the board. Nobody gets more than 11, and those who head for the 20 end on 6 or 5. **Ask:** "How could you have known before playing? Where is it easiest to see what will happen?" At the last choice: so start from the bottom.
# >
# > The tree is from a 2017 Korean worksheet, whose text fixes only the root A and the subtree under C, which is worth 11. The other leaves are ours.

# %% [markdown] tags=["ko", "teacher"]
# > 학생들의 점수를 칠판에 모읍니다. 11보다 큰 점수는 나오지 않고, 20을 노린 학생은 6이나 5에서 끝납니다. **발문:** "해 보기 전에 알 수는 없었을까요? 무슨 일이 일어날지 가장 알기 쉬운 곳은 어디인가요?" 마지막 선택입니다. 그래서 아래에서부터 생각합니다.
# >
# > 이 트리는 2017년의 한 활동지에서 가져왔는데, 그 글에서 알 수 있는 것은 루트 A와 값이 11인 C 아래 부분뿐입니다. 나머지 잎은 이 수업에서 채운 것입니다.

# %% [markdown] tags=["en"]
# ## Build: work from the bottom up
#
# At D it is MIN's turn, with 10 and 12 to choose from. MIN will take 10, so reaching D is as good as reaching 10: the **value** of D is 10. In the same way G is worth 11. At C it is MAX's turn, so C is worth the larger of the two, 11.
#
# - A ▲ MAX node takes the **largest** of its children's values.
# - A ▼ MIN node takes the **smallest**.
#
# This is **minimax**. Carry it up to the root.

# %% [markdown] tags=["ko"]
# ## 생각 키우기: 아래에서 위로
#
# D는 MIN 차례이고 10과 12 중에서 고릅니다. MIN은 10을 고를 테니 D에 가는 것은 10에 가는 것과 같습니다. 그래서 D의 **값**은 10입니다. 같은 방법으로 G의 값은 11입니다. C는 MAX 차례이므로 둘 중 큰 11이 C의 값입니다.
#
# - ▲ MAX 노드의 값은 자식의 값 중 **가장 큰** 값입니다.
# - ▼ MIN 노드의 값은 자식의 값 중 **가장 작은** 값입니다.
#
# 이 방법이 **미니맥스**입니다. 루트까지 값을 올려 봅시다.

# %%
gt.exercise("minimax.worksheet")

# %% [markdown] tags=["en", "teacher"]
# > C = 11, H = 13, L = 8, O = 6; B = 11, K = 6; A = 11.
# >
# > **Usual mistakes:** swapping MAX and MIN; taking the largest at every level; taking the best leaf; averaging. The exercise recognises each, and says so with this tree's numbers.

# %% [markdown] tags=["ko", "teacher"]
# > C = 11, H = 13, L = 8, O = 6이고 B = 11, K = 6이므로 A = 11입니다.
# >
# > **흔한 실수:** MAX와 MIN을 바꿈, 모든 층에서 큰 값을 고름, 가장 큰 잎을 답으로 함, 평균을 냄. 문제에서 각 실수를 알아보고 이 트리의 수로 설명해 줍니다.

# %% [markdown] tags=["en"]
# ### How a computer does it
#
# A computer cannot take in a whole level at a glance. It goes down the first branch to a leaf, comes back up with a value, and goes down the next. Until a node has seen all its children, it shows what is known so far: `≥3` means "at least 3".
#
# Step through the search. Whenever a node is about to get its value, you are asked first.

# %% [markdown] tags=["ko"]
# ### 컴퓨터가 하는 방법
#
# 컴퓨터는 한 층을 한눈에 볼 수 없습니다. 첫째 가지를 따라 잎까지 내려갔다가 값을 가지고 올라오고, 다시 다음 가지로 내려갑니다. 자식을 다 보기 전의 노드에는 그때까지 알아낸 것이 적힙니다. `≥3`은 '3 이상'이라는 뜻입니다.
#
# 한 단계씩 넘겨 봅시다. 노드의 값이 정해지기 직전마다 여러분에게 먼저 묻습니다.

# %%
tree = gt.NumberTree("[[3,12,8],[2,4,6],[14,5,2]]")
gt.step_through(gt.minimax, tree, predict=True)

# %% [markdown] tags=["en"]
# Now change the tree above. Click a leaf to give it a new number. Before each task, run its cell again to get the first tree back.
#
# 1. Change **one** leaf so that MAX's best move becomes the third.
# 2. Find a leaf that you can make 1,000 with no effect on the root.
# 3. Let MIN move first. What is the value now?

# %% [markdown] tags=["ko"]
# 이제 위의 트리를 바꿔 봅시다. 잎을 누르면 수를 바꿀 수 있습니다. 문제마다 셀을 다시 실행해 처음 트리에서 시작하세요.
#
# 1. 잎 **하나**만 바꾸어 MAX의 최선의 수가 셋째 가지가 되게 해 봅시다.
# 2. 1,000으로 바꾸어도 루트의 값이 그대로인 잎을 찾아봅시다.
# 3. 루트를 MIN으로 바꾸면 값은 얼마가 되나요?

# %% [markdown] tags=["en", "teacher"]
# > On the tree as given (Russell and Norvig's example): 1. Make the last leaf anything above 3. 2. Any leaf but the first and the two 2s. 3. With MIN first, the value is 6. Question 2 prepares for the next lesson: some leaves do not matter.

# %% [markdown] tags=["ko", "teacher"]
# > 처음 트리(러셀과 노빅의 예)를 기준으로 합니다. 1. 마지막 잎을 3보다 큰 수로 바꿉니다. 2. 첫째 잎과 두 개의 2를 뺀 어느 잎이나 됩니다. 3. MIN이 먼저 두면 값은 6입니다. 2번은 '결과와 상관없는 잎이 있다'는 다음 차시의 준비입니다.

# %% [markdown] tags=["en"]
# ## Apply: find the best move
#
# The best move leads to the child whose value is the same as the root's.

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 최선의 수 찾기
#
# 루트와 값이 같은 자식으로 가는 수가 최선의 수입니다.

# %%
gt.exercise("minimax.back_up")

# %%
gt.exercise("minimax.best_move")

# %% [markdown] tags=["en"]
# ### On a real board
#
# In tic-tac-toe X is MAX. A finished game scores **1** if X has won, **−1** if O has won, and **0** for a draw. The score is always from X's side, whoever moved last.

# %% [markdown] tags=["ko"]
# ### 실제 게임에서
#
# 틱택토에서는 X가 MAX입니다. 끝난 게임의 점수는 X가 이기면 **1**, O가 이기면 **−1**, 비기면 **0**입니다. 마지막에 누가 두었든 점수는 언제나 X의 입장에서 매깁니다.

# %%
gt.exercise("minimax.board")

# %% [markdown] tags=["en"]
# ### When the end is too far away
#
# In a big game the search must stop early, and guess with an **evaluation function**. Here is Nils Nilsson's for tic-tac-toe. A line is *open* to a player if the opponent has no mark on it, and
#
# **estimate = lines open to X − lines open to O.**

# %% [markdown] tags=["ko"]
# ### 끝이 너무 멀 때
#
# 큰 게임에서는 탐색을 도중에 멈추고 **평가 함수**로 값을 어림해야 합니다. 닐슨(Nils Nilsson)은 틱택토에 다음 평가 함수를 썼습니다. 상대의 표시가 하나도 없는 줄을 나에게 **열린 줄**이라고 하면,
#
# **어림값 = X에게 열린 줄의 수 − O에게 열린 줄의 수**

# %%
gt.exercise("minimax.open_lines")

# %% [markdown] tags=["en"]
# The search below looks **one** move ahead. Go to its last step, and note the values of a corner, an edge and the centre. Then set the depth to **2**, so that it also sees O's best reply. What happens to each value, and why?
#
# With a depth limit, a win counts as ∞ and a loss as −∞: a sure result outranks any guess.

# %% [markdown] tags=["ko"]
# 아래 탐색은 **한 수**만 내다봅니다. 마지막 단계로 가서 귀퉁이, 변, 가운데의 값을 확인해 봅시다. 그런 다음 깊이를 **2**로 바꾸어 O의 가장 좋은 응수까지 내다보게 해 봅시다. 각각의 값은 어떻게, 왜 달라지나요?
#
# 깊이를 제한할 때는 승리를 ∞, 패배를 −∞로 셉니다. 확실한 결과가 어떤 어림값보다도 앞서야 하기 때문입니다.

# %%
gt.step_through(gt.minimax, gt.TicTacToe(), depth=1, evaluate=gt.open_lines)

# %% [markdown] tags=["en"]
# Here are the same three first moves, looking 1, 2, 3, … moves ahead, up to the end of the game. Each row is a depth; the columns are a corner, an edge and the centre.

# %% [markdown] tags=["ko"]
# 같은 세 가지 첫수를 한 수, 두 수, 세 수, …, 게임 끝까지 내다본 값입니다. 한 줄이 한 깊이이고, 왼쪽부터 귀퉁이, 변, 가운데의 값입니다.

# %%
first_moves = [gt.TicTacToe().play(square) for square in (1, 2, 5)]
for depth in range(1, 10):
    print(depth, [gt.alphabeta(after, depth=depth - 1) for after in first_moves])

# %% [markdown] tags=["en", "teacher"]
# > One move deep: corner 3, edge 2, centre 4. Two moves deep: −1, −2 and 1, because O has now had a turn. The estimates swing towards whoever moved last. At the end of the game all three are 0: every opening draws. (The table uses the next lesson's quicker search, which gives minimax's values.)
# >
# > **Ask:** "Which rows are guesses, and which is a fact?"

# %% [markdown] tags=["ko", "teacher"]
# > 한 수를 내다보면 귀퉁이 3, 변 2, 가운데 4입니다. 두 수를 내다보면 O도 한 번 두었으므로 −1, −2, 1이 됩니다. 어림값은 마지막에 둔 쪽으로 기웁니다. 끝까지 보면 모두 0, 곧 어느 첫수든 비깁니다. (표는 미니맥스와 같은 값을 더 빨리 구하는 다음 차시의 탐색으로 계산했습니다.)
# >
# > **발문:** "어느 줄이 어림이고, 어느 줄이 사실인가요?"

# %% [markdown] tags=["en"]
# ## Reflect: what does the value promise?

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 루트의 값은 무엇을 보장할까?

# %%
gt.exercise("minimax.reflect")

# %% [markdown] tags=["en", "teacher"]
# > **Model answer.** The opponent makes every second choice, and would steer away from the largest leaf. Minimax assumes that the opponent plays their best, and picks the move whose worst case is best. If the opponent plays worse, MAX gets at least that value.
# >
# > **Rubric.** One point each: the opponent chooses too; best play is assumed; a weaker opponent can only help.

# %% [markdown] tags=["ko", "teacher"]
# > **예시 답안.** 두 번에 한 번은 상대가 고르므로 가장 큰 잎으로 가게 두지 않습니다. 미니맥스는 상대가 최선을 다한다고 보고, 최악의 경우가 가장 나은 수를 고릅니다. 상대가 그보다 못 두면 MAX는 그 값 이상을 얻습니다.
# >
# > **채점 기준.** 각 1점: 상대도 고른다는 점, 상대가 최선을 다한다는 가정, 상대의 실수는 득이 될 뿐이라는 점.

# %% [markdown] tags=["en"]
# ## Extension: write it yourself (Python)
#
# Write a function that returns a position's value for MAX. Put your own code in place of each `...`, on as many lines as you need. The function may call itself.
#
# | You can use | It gives |
# |:--|:--|
# | `position.is_over()` | whether this is a leaf |
# | `position.score()` | a leaf's value |
# | `position.max_to_move` | `True` on MAX's turn |
# | `position.moves()` | the legal moves |
# | `position.play(move)` | the child after a move |
#
# Once it passes, watch your own code run with `gt.step_through(my_minimax, tree)`.

# %% [markdown] tags=["ko"]
# ## 심화: 직접 만들기(파이썬)
#
# 국면의 값을 MAX의 입장에서 돌려주는 함수를 만들어 봅시다. `...` 자리를 코드로 채우세요. 여러 줄을 써도 되고, 함수 안에서 자기 자신을 불러도 됩니다.
#
# | 쓸 수 있는 것 | 뜻 |
# |:--|:--|
# | `position.is_over()` | 잎인지 아닌지 |
# | `position.score()` | 잎의 값 |
# | `position.max_to_move` | MAX 차례이면 `True` |
# | `position.moves()` | 둘 수 있는 수 |
# | `position.play(move)` | 그 수를 둔 뒤의 자식 |
#
# 검사를 통과하면 `gt.step_through(my_minimax, tree)`로 내 코드가 실행되는 모습을 살펴봅시다.


# %% tags=["student"]
def my_minimax(position):
    if position.is_over():
        return ...
    return ...


gt.check(my_minimax, like=gt.minimax)


# %% tags=["teacher"]
def my_minimax(position):
    if position.is_over():
        return position.score()
    values = [my_minimax(position.play(move)) for move in position.moves()]
    return max(values) if position.max_to_move else min(values)


gt.check(my_minimax, like=gt.minimax)

# %% [markdown] tags=["en", "teacher"]
# > **Usual mistakes in code:** starting the best value at 0 or −1; returning the move in place of the value; scoring from the side to move; searching on after a win. `gt.check` finds a small tree that shows the mistake.

# %% [markdown] tags=["ko", "teacher"]
# > **코드에서 흔한 실수:** 최선의 값을 0이나 −1에서 시작함, 값 대신 수를 돌려줌, 둘 차례인 쪽의 입장에서 점수를 매김, 승부가 난 뒤에도 탐색을 계속함. `gt.check`가 그 실수가 드러나는 작은 트리를 찾아 줍니다.
