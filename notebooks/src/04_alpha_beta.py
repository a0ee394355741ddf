# %% [markdown] tags=["en"]
# # 4. Alpha-beta pruning
#
# Minimax reads every leaf. Today you will get the same answer while leaving many of them unread.
#
# **By the end you can**
#
# - explain why a branch may be skipped, using α and β;
# - carry out alpha-beta by hand;
# - say how the order of moves changes the work, and suggest an improvement of your own.

# %% [markdown] tags=["ko"]
# # 4. 알파-베타 가지치기
#
# 미니맥스는 잎을 하나도 빠짐없이 읽습니다. 오늘은 많은 잎을 읽지 않고도 같은 답을 구해 봅니다.
#
# **이 활동을 하면**
#
# - 어떤 가지를 건너뛰어도 되는 까닭을 α와 β로 설명할 수 있습니다.
# - 알파-베타 가지치기를 손으로 할 수 있습니다.
# - 수를 보는 순서에 따라 계산량이 어떻게 달라지는지 알고, 나만의 개선 방법을 제안할 수 있습니다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("alpha_beta")

# %% [markdown] tags=["en", "teacher"]
# > **Plan (50 min).** Open 5 · Build 17 · Apply 20 · Reflect 8. The extension is homework, or for those who finish early. If time is short, leave out the level 3 tree and "Books differ".
# >
# > On a projector, use a stepper's full-screen button. The arrow keys and a presenter's clicker both step it.

# %% [markdown] tags=["ko", "teacher"]
# > **수업 흐름(50분).** 생각 열기 5분 · 생각 키우기 17분 · 생각 펼치기 20분 · 생각 다지기 8분. 심화 활동은 과제로 내거나 먼저 끝낸 학생에게 줍니다. 시간이 모자라면 3단계 트리와 '책마다 다른 규칙'을 건너뜁니다.
# >
# > 프로젝터로 보여 줄 때는 전체 화면 단추를 누르세요. 방향키나 프레젠터로도 단계를 넘길 수 있습니다.

# %% [markdown] tags=["en"]
# ## Open: which leaf did you not need?
#
# You must pick one of two bags, and your rival will then hand you the *worst* thing in it. The worst thing in the first bag is worth 3. You reach into the second bag and feel something worth 2. Do you need to keep feeling around?

# %% [markdown] tags=["ko"]
# ## 생각 열기: 보지 않아도 되는 잎은?
#
# 가방 두 개 중 하나를 고르면, 상대가 그 가방에서 **가장 값싼** 물건을 꺼내 줍니다. 첫째 가방에서 가장 값싼 물건은 3점입니다. 둘째 가방에 손을 넣었더니 2점짜리가 잡힙니다. 둘째 가방을 더 뒤져 볼 필요가 있을까요?

# %%
gt.exercise("alpha_beta.needed")

# %% [markdown] tags=["en", "teacher"]
# > **Ask:** "What if the last leaf were 1,000? What if it were −1,000?" With 1,000, MIN still takes the 2; with −1,000, the bag is worse still. Either way MAX takes the first bag. **Answer:** the 9.

# %% [markdown] tags=["ko", "teacher"]
# > **발문:** "마지막 잎이 1,000이라면? −1,000이라면?" 1,000이어도 MIN은 2를 고르고, −1,000이면 더 나빠질 뿐입니다. 어느 쪽이든 MAX는 첫째 가방을 고릅니다. **정답:** 9

# %% [markdown] tags=["en"]
# ## Build: α and β
#
# Skipping a branch that cannot change the answer is called **pruning**. To see when it is safe, the search carries two numbers down the tree.
#
# | | Meaning | Starts at |
# |:--|:--|:--|
# | **α** (alpha) | ▲ MAX can already get **at least** this much | −∞, and rises |
# | **β** (beta) | ▼ MIN can already hold MAX to **at most** this much | ∞, and falls |
#
# Only values between α and β still matter. Once **α ≥ β** there are none, and the node's other children are pruned.
#
# Step through this tree, and watch the window close on the number line. Which leaves are never read?

# %% [markdown] tags=["ko"]
# ## 생각 키우기: α와 β
#
# 답을 바꿀 수 없는 가지를 건너뛰는 것을 **가지치기**라고 합니다. 언제 건너뛰어도 되는지 알기 위해, 탐색은 두 수를 가지고 트리를 내려갑니다.
#
# | | 뜻 | 처음 값 |
# |:--|:--|:--|
# | **α**(알파) | ▲ MAX가 **적어도** 이만큼은 얻을 수 있다 | −∞에서 점점 커짐 |
# | **β**(베타) | ▼ MIN이 **많아야** 이만큼만 내줄 수 있다 | ∞에서 점점 작아짐 |
#
# 결과에 영향을 주는 값은 α와 β 사이에만 있습니다. **α ≥ β**가 되면 그런 값이 없으므로 남은 자식을 잘라 냅니다.
#
# 한 단계씩 넘기며 수직선 위의 구간이 좁아지는 모습을 살펴봅시다. 끝까지 읽지 않는 잎은 무엇인가요?

# %%
tree = gt.NumberTree("[[[3,5],[6,9]],[[1,2],[0,-1]]]")
gt.step_through(gt.alphabeta, tree)

# %% [markdown] tags=["en"]
# `≥6` in a node means "6 or more": the search stopped before it knew the exact value. `↑5` on a branch is the number handed up when that is α or β, rather than the number in the node.
#
# Now change the tree above. Click the leaf 9 and make it 100: does anything change? Then make the 6 a 4: what must be read now?

# %% [markdown] tags=["ko"]
# 노드에 적힌 `≥6`은 '6 이상'이라는 뜻입니다. 정확한 값을 알기 전에 탐색을 멈춘 것입니다. 가지 위의 `↑5`는 노드에 적힌 수 대신 α나 β를 위로 돌려주었다는 표시입니다.
#
# 이제 위의 트리를 바꿔 봅시다. 잎 9를 눌러 100으로 바꾸면 달라지는 것이 있나요? 6을 4로 바꾸면 어느 잎을 더 읽어야 하나요?

# %%
gt.exercise("alpha_beta.bound")

# %% [markdown] tags=["en", "teacher"]
# > The value is 5, and 9, 0 and −1 are never read. Changing 9 changes nothing. With 4 in place of 6, E might still be below 5, so its second leaf must be read.
# >
# > **Usual mistake:** "B has secured at least 5." The blog post that this tree comes from says so too. B is a MIN node, so after D it is **at most** 5.

# %% [markdown] tags=["ko", "teacher"]
# > 루트의 값은 5이고 9, 0, −1은 읽지 않습니다. 9를 바꿔도 달라지는 것이 없습니다. 6을 4로 바꾸면 E가 5보다 작을 수도 있으므로 둘째 잎까지 읽어야 합니다.
# >
# > **흔한 오개념:** "B는 적어도 5를 확보했다." 이 트리를 소개한 블로그 글에도 그렇게 적혀 있습니다. B는 MIN 노드이므로 D를 본 뒤에는 **5 이하**입니다.

# %% [markdown] tags=["en"]
# ### Predict, then look
#
# This is the tree from the minimax lesson, with Nils Nilsson's procedure beside it in seven steps. The stepper now stops at each decision and asks you first. Look out for a cut whose reason lies *three* levels up: a **deep cut-off**.

# %% [markdown] tags=["ko"]
# ### 예측하고 확인하기
#
# 미니맥스 시간에 풀었던 트리입니다. 옆에는 닐슨(Nils Nilsson)의 절차를 일곱 단계로 적었습니다. 이번에는 판단이 필요할 때마다 멈추고 여러분에게 먼저 묻습니다. **세 층 위**의 값 때문에 잘리는 곳, 곧 **깊은 가지치기**를 찾아봅시다.

# %%
worksheet = gt.NumberTree(
    "A(B(C(D(E=10,F=12),G(14,11)),H(I(13,15),J(9,16))),K(L(M(7,17),N(8,18)),O(P(6,19),Q(20,5))))"
)
gt.step_through(gt.alphabeta, worksheet, predict=True)

# %% [markdown] tags=["en", "teacher"]
# > Alpha-beta reads 8 of the 16 leaves. The deep cut-offs are at M and N: their α = 11 comes from A, not from their parent L.
# >
# > **Ask** at each cut: "Who would never let the game come here, and what do they have instead?"

# %% [markdown] tags=["ko", "teacher"]
# > 잎 16개 중 8개를 읽습니다. 깊은 가지치기는 M과 N에서 일어납니다. 이때의 α = 11은 부모 L이 아니라 A에서 온 값입니다.
# >
# > **발문:** 가지를 자를 때마다 "누가 이쪽으로 오지 않을까요? 그 사람에게는 대신 무엇이 있나요?"

# %% [markdown] tags=["en"]
# ## Apply: prune by hand
#
# Work from left to right. Cut the branches that are skipped, fill in the nodes, and check your answer.

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 직접 가지치기
#
# 왼쪽에서 오른쪽으로 탐색합니다. 건너뛰는 가지를 자르고 노드의 값을 채운 다음, 답을 확인해 봅시다.

# %%
gt.exercise("alpha_beta.prune1")

# %%
gt.exercise("alpha_beta.prune2")

# %%
gt.exercise("alpha_beta.prune3")

# %% [markdown] tags=["en", "teacher"]
# > Each exercise names the mistake that it recognises, and shows its solution after the hints.
# >
# > **Usual mistakes:** never cutting; starting α afresh for each child of the root; comparing with the parent only, which misses deep cut-offs; changing β at a MAX node; cutting the very leaf that caused the cut, or only one sibling; working from right to left; writing a bound as if it were exact.

# %% [markdown] tags=["ko", "teacher"]
# > 각 문제는 알아본 실수의 이름을 알려 주고, 힌트를 다 본 뒤에는 풀이를 보여 줍니다.
# >
# > **흔한 실수:** 전혀 자르지 않음, 루트의 자식마다 α를 처음으로 되돌림, 부모하고만 비교해 깊은 가지치기를 놓침, MAX 노드에서 β를 바꿈, 가지치기의 근거가 된 잎까지 자르거나 형제를 하나만 자름, 오른쪽부터 탐색함, 범위를 정확한 값처럼 적음.

# %% [markdown] tags=["en"]
# ### Order matters
#
# The sooner a good move is found, the more is pruned. Put these children in the order that lets alpha-beta read the fewest leaves.

# %% [markdown] tags=["ko"]
# ### 순서가 중요합니다
#
# 좋은 수를 일찍 찾을수록 더 많이 잘라 낼 수 있습니다. 읽는 잎이 가장 적어지도록 자식의 순서를 바꿔 봅시다.

# %%
gt.exercise("alpha_beta.order")

# %% [markdown] tags=["en"]
# With *b* children at each node and depth *d*, minimax reads *b*<sup>*d*</sup> leaves. In the best order, alpha-beta reads only *b*<sup>⌈*d*/2⌉</sup> + *b*<sup>⌊*d*/2⌋</sup> − 1, where ⌈ ⌉ rounds up and ⌊ ⌋ rounds down. In the chart, how deep does the best order get for the work that the worst order spends on depth 4?

# %% [markdown] tags=["ko"]
# 자식이 *b*개씩이고 깊이가 *d*이면 미니맥스는 잎 *b*<sup>*d*</sup>개를 읽습니다. 순서가 가장 좋을 때 알파-베타는 *b*<sup>⌈*d*/2⌉</sup> + *b*<sup>⌊*d*/2⌋</sup> − 1개만 읽습니다(⌈ ⌉는 올림, ⌊ ⌋는 내림). 그래프에서, 가장 나쁜 순서로 깊이 4를 보는 계산량이면 가장 좋은 순서로는 얼마나 깊이 볼 수 있나요?

# %%
gt.charts.move_order(branching=3, depth=6)

# %% [markdown] tags=["en", "teacher"]
# > The best order reaches depth 6 for less than the worst order spends on depth 4. In large trees, good ordering nearly doubles the depth that the same work can reach. A program cannot know the best move in advance, so it guesses: that is the opening for students' own ideas.

# %% [markdown] tags=["ko", "teacher"]
# > 가장 나쁜 순서로 깊이 4를 보는 것보다 적은 계산으로, 가장 좋은 순서에서는 깊이 6까지 봅니다. 큰 트리에서는 순서만 좋아도 같은 계산량으로 거의 두 배 깊이 볼 수 있습니다. 프로그램은 최선의 수를 미리 알 수 없으므로 짐작해야 합니다. 학생의 아이디어가 들어갈 자리가 바로 여기입니다.

# %% [markdown] tags=["en"]
# ## Reflect: the same answer for less work
#
# Press play, and let the two searches race on a real position. Do they agree on the value?

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 더 적은 계산으로 같은 답을
#
# 재생 단추를 눌러 실제 국면에서 두 탐색을 겨루어 봅시다. 두 탐색이 구한 값이 같은가요?

# %%
gt.step_through([gt.minimax, gt.alphabeta], gt.TicTacToe("XOX/OO./.X."))

# %% [markdown] tags=["en"]
# From the empty board the saving is far greater. Here are the nodes that minimax enters, and then those that alpha-beta enters.

# %% [markdown] tags=["ko"]
# 빈 판에서 시작하면 차이가 훨씬 큽니다. 미니맥스가 방문하는 노드 수와 알파-베타가 방문하는 노드 수를 차례로 세어 봅시다.

# %%
board = gt.TicTacToe()
gt.count_tree(board).nodes, len(gt.trace(gt.alphabeta, board).visited)

# %% [markdown] tags=["en"]
# ### Books differ on ties
#
# We prune when α ≥ β. Some books prune only when α > β. Both find the right value. Find the leaf that only one of them reads.

# %% [markdown] tags=["ko"]
# ### 책마다 다른 규칙
#
# 우리는 α ≥ β일 때 자르지만, α > β일 때만 자르는 책도 있습니다. 둘 다 올바른 값을 구합니다. 한쪽만 읽는 잎을 찾아봅시다.

# %%
gt.step_through([gt.alphabeta, gt.alphabeta_strict], gt.NumberTree("[[5,3],[4,3,2]]"))

# %% [markdown] tags=["en", "teacher"]
# > Only the second search reads the 2. In the first, C reads `≤3`, which looks like a tie with B, yet C is really worth 2. A pruned move is never "also best". Using > for ≥ is another convention, not an error, so state yours in a test.

# %% [markdown] tags=["ko", "teacher"]
# > 잎 2는 둘째 탐색만 읽습니다. 첫째 탐색에서 C는 `≤3`이어서 B와 같아 보이지만 실제 값은 2입니다. 가지치기한 수를 '똑같이 좋은 수'로 보면 안 됩니다. ≥ 대신 >를 쓰는 것은 틀린 것이 아니라 다른 규칙이므로, 평가할 때는 어느 규칙인지 밝혀 주세요.

# %%
gt.exercise("alpha_beta.invent")

# %% [markdown] tags=["en", "teacher"]
# > **Model answer.** Try the centre first, then corners, then edges. The window closes sooner, so more is pruned; only the order changes, so the value does not. Measure it by counting nodes on the same positions before and after.
# >
# > **Rubric.** One point each: an idea described clearly enough to try; whether it can change the answer, with a reason; a fair way to measure it.

# %% [markdown] tags=["ko", "teacher"]
# > **예시 답안.** 가운데, 귀퉁이, 변의 순서로 봅니다. 구간이 일찍 좁아지므로 더 많이 잘리고, 순서만 바뀌므로 값은 그대로입니다. 같은 국면에서 바꾸기 전과 후의 노드 수를 세어 비교합니다.
# >
# > **채점 기준.** 각 1점: 따라 해 볼 수 있을 만큼 분명한 아이디어, 답이 달라질 수 있는지와 그 까닭, 공정한 측정 방법.

# %% [markdown] tags=["en"]
# ## Extension: write it yourself (Python)
#
# Start from your minimax, and add α and β: put your own code in place of each `...`, on as many lines as you need. A position offers `is_over()`, `score()`, `max_to_move`, `moves()` and `play(move)`. If your function goes wrong, `gt.check` shows a tiny tree on which it does.

# %% [markdown] tags=["ko"]
# ## 심화: 직접 만들기(파이썬)
#
# 지난 시간에 만든 미니맥스에 α와 β를 더해 봅시다. `...` 자리를 코드로 채우되 여러 줄을 써도 됩니다. 국면에서는 `is_over()`, `score()`, `max_to_move`, `moves()`, `play(move)`를 쓸 수 있습니다. 함수가 틀리면 `gt.check`가 틀리는 작은 트리를 찾아 보여 줍니다.

# %% tags=["student"]
from math import inf


def my_alphabeta(position, alpha=-inf, beta=inf):
    if position.is_over():
        return position.score()
    return ...


gt.check(my_alphabeta, like=gt.alphabeta)

# %% tags=["teacher"]
from math import inf


def my_alphabeta(position, alpha=-inf, beta=inf):
    if position.is_over():
        return position.score()
    for move in position.moves():
        value = my_alphabeta(position.play(move), alpha, beta)
        if position.max_to_move:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return alpha if position.max_to_move else beta


gt.check(my_alphabeta, like=gt.alphabeta)

# %% [markdown] tags=["en"]
# Now build your own improvement into a copy of it, and measure it. Put your function in place of `gt.alphabeta`: the value must stay 0, while `visited` falls.

# %% [markdown] tags=["ko"]
# 이제 함수를 복사해 나만의 개선 방법을 넣고 효과를 재어 봅시다. `gt.alphabeta` 자리에 여러분의 함수를 넣으세요. 값(`value`)은 0 그대로이고 방문한 노드(`visited`)는 줄어야 합니다.

# %% tags=["student"]
print(gt.trace(gt.alphabeta, gt.TicTacToe()))


# %% tags=["teacher"]
def centre_first(position, alpha=-inf, beta=inf):
    if position.is_over():
        return position.score()
    for move in sorted(position.moves(), key=[5, 1, 3, 7, 9, 2, 4, 6, 8].index):
        value = centre_first(position.play(move), alpha, beta)
        if position.max_to_move:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return alpha if position.max_to_move else beta


print(gt.trace(centre_first, gt.TicTacToe()))
