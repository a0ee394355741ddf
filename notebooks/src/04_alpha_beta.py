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
# 미니맥스는 단말 노드를 빠짐없이 읽습니다. 오늘은 일부만 읽고도 같은 답을 구해 봅시다.
#
# **학습 목표**
#
# - 어떤 가지를 건너뛰어도 되는 까닭을 α와 β로 설명할 수 있다.
# - 알파-베타 가지치기를 손으로 할 수 있다.
# - 탐색 순서와 계산량의 관계를 알고, 나만의 개선 방법을 제안할 수 있다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("alpha_beta")

# %% [markdown] tags=["en", "teacher"]
# > {plan}
# >
# > The optional parts are homework, or for those who finish early. On a projector, use a stepper's full-screen button. The arrow keys and a presenter's clicker both step it.

# %% [markdown] tags=["ko", "teacher"]
# > {plan}
# >
# > 선택 활동은 과제로 내거나 먼저 끝낸 학생에게 주세요. 프로젝터로 보여 줄 때는 전체 화면 버튼을 누르세요. 방향키나 프레젠터로도 단계를 넘길 수 있습니다.

# %% [markdown] tags=["en"] minutes=1.5
# ## Open: which leaf did you not need?
#
# You must pick one of two bags, and your rival will then hand you the *worst* thing in it. The worst thing in the first bag is worth 3. You reach into the second bag and feel something worth 2. Do you need to keep feeling around?

# %% [markdown] tags=["ko"]
# ## 생각 열기: 보지 않아도 되는 곳
#
# 가방 두 개 중 하나를 고르면, 상대가 그 가방에서 **가장 값싼** 물건을 꺼내 줍니다. 첫째 가방에서 가장 값싼 물건은 3점짜리입니다. 둘째 가방에 손을 넣었더니 2점짜리가 잡힙니다. 둘째 가방을 더 뒤져 볼 필요가 있을까요?

# %% minutes=1.5
gt.exercise("alpha_beta.needed")

# %% [markdown] tags=["en", "teacher"]
# > **Ask:** "What if the last leaf were 1,000? What if it were −1,000?" With 1,000, MIN still takes the 2; with −1,000, the bag is worse still. Either way MAX takes the first bag. **Answer:** the 9.

# %% [markdown] tags=["ko", "teacher"]
# > **발문:** "마지막 단말 노드가 1,000이면 어떻게 될까요? −1,000이면 어떨까요?" 1,000이어도 MIN은 2를 고르고, −1,000이면 둘째 가방이 더 나빠질 뿐입니다. 어느 경우든 MAX는 첫째 가방을 고릅니다. **정답:** 9

# %% [markdown] tags=["en"]
# ## Build: α and β
#
# Skipping a branch that cannot change the answer is called **pruning**. The search is still depth-first, one branch at a time, but each node now hands two numbers down to its children.
#
# | | Meaning | Starts at |
# |:--|:--|:--|
# | **α** (alpha) | ▲ MAX can already get **at least** this much | −∞, and rises |
# | **β** (beta) | ▼ MIN can already hold MAX to **at most** this much | ∞, and falls |
#
# Only values between α and β still matter. Once **α ≥ β** there are none, and the node's other children are pruned.
#
# This tree is from a Korean blog post about a student's four-in-a-row program, which uses it to show that pruning makes minimax faster. Step through it. Which leaves are never read? In the picture, `α=−∞→5` is the α that a node received, and then its latest.

# %% [markdown] tags=["ko"]
# ## 생각 키우기: α와 β
#
# 답에 영향을 주지 않는 가지를 건너뛰는 것을 **가지치기**라고 합니다. 미니맥스처럼 가지를 하나씩 따라 깊이 우선 탐색을 하되, 자식에게 α, β 두 값을 넘겨줍니다.
#
# | | 뜻 | 처음 값 |
# |:--|:--|:--|
# | **α**(알파) | ▲ MAX는 점수를 이 값 **이상** 얻을 수 있습니다 | −∞에서 점점 커짐 |
# | **β**(베타) | ▼ MIN은 점수를 이 값 **이하**로 막을 수 있습니다 | ∞에서 점점 작아짐 |
#
# α와 β 사이의 값만 결과를 바꿀 수 있습니다. **α ≥ β**가 되면 그런 값이 없으므로 남은 자식을 가지치기합니다.
#
# 아래 트리는 대학 과제로 낸 사목 프로그램을 소개한 블로그 글에서 가져왔습니다. 글쓴이는 가지치기를 하면 미니맥스가 빨라진다고 설명합니다. 한 단계씩 넘기며 끝까지 읽지 않는 단말 노드를 찾아봅시다. 그림의 `α=−∞→5`는 넘겨받은 α가 −∞였고 지금은 5라는 뜻입니다.

# %% minutes=4
tree = gt.NumberTree("[[[3,5],[6,9]],[[1,2],[0,-1]]]")
gt.step_through(gt.alphabeta, tree)

# %% [markdown] tags=["en"] minutes=1.5
# `≥6` in a node means "6 or more": the search stopped before it knew the exact value. `↑5` on a branch is the number returned, when that is α or β.
#
# Click the leaf 6 above, make it 4, and jump to the last step. What must be read now?

# %% [markdown] tags=["ko"]
# 노드의 `≥6`은 6 이상이라는 것만 알고 탐색을 멈췄다는 뜻입니다. 가지의 `↑5`는 노드의 값 대신 α나 β인 5를 반환했다는 뜻입니다.
#
# 위에서 단말 노드 6을 눌러 4로 바꾸고 마지막 단계로 가 봅시다. 어느 노드를 더 읽어야 할까요?

# %% minutes=1.5
gt.exercise("alpha_beta.bound")

# %% [markdown] tags=["en", "teacher"]
# > The value is 5, and 9, 0 and −1 are never read. With 4 in place of 6, E might still be below 5, so the 9 must be read.
# >
# > **Usual mistake:** "B has secured at least 5." The blog post, which took this tree from GeeksforGeeks, puts it that way too. B is a MIN node, so after D it is **at most** 5. Lesson 6 returns to the post's program.

# %% [markdown] tags=["ko", "teacher"]
# > 루트의 값은 5이고 9, 0, −1은 읽지 않습니다. 6을 4로 바꾸면 E가 5보다 작을 수도 있으므로 9까지 읽어야 합니다.
# >
# > **흔한 오개념:** "B는 적어도 5를 확보했다." 이 트리를 GeeksforGeeks에서 인용한 블로그 글도 그렇게 표현합니다. B는 MIN 노드이므로 D를 본 뒤에는 **5 이하**입니다. 이 글의 프로그램은 6차시에서 다룹니다.

# %% [markdown] tags=["en"] minutes=1
# ### Predict the cuts
#
# We write **AB(n; α, β)** for "search node n with these α and β". AB calls AB for each child, which is recursion. On last lesson's tree it begins as AB(A; −∞, ∞). Once D has returned 10, C calls AB(G; 10, ∞). The seven steps beside the tree are Nils Nilsson's procedure for AB.
#
# There are four cuts. Before each, predict which branch goes, then press **Next cut**. At the second, complete AB(M; ?, ?). Which node did that α come from? A cut whose reason lies above the parent is a **deep cut-off**.

# %% [markdown] tags=["ko"]
# ### 가지치기 예측하기
#
# α, β를 넘겨받아 노드 n을 탐색하는 것을 **AB(n; α, β)** 꼴로 씁니다. AB는 자식마다 다시 AB를 호출합니다(재귀). 지난 시간의 트리는 AB(A; −∞, ∞)로 시작하고, D가 10을 반환하면 C는 AB(G; 10, ∞)를 호출합니다. 트리 옆의 일곱 단계는 닐슨(Nils Nilsson)이 정리한 AB의 절차입니다.
#
# 가지치기는 네 번 일어납니다. 어느 가지일지 예측한 뒤 **다음 가지치기** 버튼을 눌러 봅시다. 두 번째에서는 AB(M; ?, ?)의 빈칸을 채워 봅시다. 이 α는 어느 노드에서 왔을까요? 부모보다 위에서 온 값 때문에 일어나는 가지치기를 **깊은 가지치기**라고 합니다.

# %% minutes=6
worksheet = gt.NumberTree(
    "A(B(C(D(E=10,F=12),G(14,11)),H(I(13,15),J(9,16))),K(L(M(7,17),N(8,18)),O(P(6,19),Q(20,5))))"
)
gt.step_through(gt.alphabeta, worksheet)

# %% [markdown] tags=["en", "teacher"]
# > The cuts remove J, 17, 18 and O, so 8 of the 16 leaves are read. The call is AB(M; 11, ∞). The deep cut-offs are at M and N: their α = 11 comes from A, not from their parent L. The notation and the seven steps follow the 2017 Korean worksheet that lesson 3's tree came from.
# >
# > **Ask** at each cut: "Who would never let the game come here, and what do they have instead?" A student with a quarter of an hour to spare can tick **Predict** and answer at every decision.

# %% [markdown] tags=["ko", "teacher"]
# > J, 17, 18, O를 차례로 가지치기하므로 단말 노드 16개 중 8개만 읽습니다. 빈칸은 AB(M; 11, ∞)입니다. 깊은 가지치기는 M과 N에서 일어나며, 이때의 α = 11은 부모 L이 아니라 A에서 온 값입니다. AB 표기와 일곱 단계는 3차시의 트리가 실린 2017년 활동지를 따랐습니다.
# >
# > **발문:** 가지치기할 때마다 물어보세요. "이 가지를 피할 쪽은 누구일까요? 대신 어디로 갈까요?" 15분쯤 여유가 있는 학생에게는 **예측하기**를 켜고 모든 판단을 직접 해 보게 하세요.

# %% [markdown] tags=["en"]
# ## Apply: prune by hand
#
# Work from left to right. Cut the branches that are skipped, fill in the nodes, and check your answer.

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 직접 가지치기
#
# 왼쪽부터 탐색하며 건너뛰는 가지를 자르고 노드의 값을 채운 다음, 답을 확인해 봅시다.

# %% minutes=3.5
gt.exercise("alpha_beta.prune1")

# %% minutes=5
gt.exercise("alpha_beta.prune2")

# %% [markdown] tags=["en", "teacher"]
# > Each exercise names the mistake that it recognises, and shows its solution after the hints.
# >
# > **Usual mistakes:** never cutting; starting α afresh for each child of the root; changing β at a MAX node; cutting the very leaf that caused the cut, or only one sibling; working from right to left; writing a bound as if it were exact.

# %% [markdown] tags=["ko", "teacher"]
# > 틀리면 실수 유형을 알려 주고, 힌트를 다 보면 풀이를 보여 줍니다.
# >
# > **흔한 실수:** 가지치기를 전혀 하지 않음, 루트의 자식마다 α를 처음 값으로 되돌림, MAX 노드에서 β를 바꿈, 근거가 된 단말 노드까지 가지치기함, 남은 형제 중 하나만 가지치기함, 오른쪽부터 탐색함, 범위를 정확한 값처럼 적음.

# %% [markdown] tags=["en", "optional"]
# ### A deeper tree
#
# This one has a deep cut-off. At each node n, also write the α and β of AB(n; α, β): those that it *receives*, before any arrow.

# %% [markdown] tags=["ko"]
# ### 더 깊은 트리
#
# 이 트리에서는 깊은 가지치기도 일어납니다. 노드 n마다 AB(n; α, β)의 α와 β도 적어 봅시다. 화살표 앞의 값, 곧 **넘겨받은** 값을 적으면 됩니다.

# %% minutes=10
gt.exercise("alpha_beta.prune3")

# %% [markdown] tags=["en", "teacher"]
# > **Usual mistake:** comparing with the parent only, which misses the deep cut-off.

# %% [markdown] tags=["ko", "teacher"]
# > **흔한 실수:** 부모의 값하고만 비교해 깊은 가지치기를 놓침.

# %% [markdown] tags=["en"]
# ### Order matters
#
# The sooner a good move is found, the more is pruned. Put these children in the order that lets alpha-beta read the fewest leaves.

# %% [markdown] tags=["ko"]
# ### 탐색 순서 바꾸기
#
# 좋은 수를 일찍 찾을수록 가지치기가 많이 일어납니다. 단말 노드를 가장 적게 읽도록 자식의 순서를 바꾸어 봅시다.

# %% minutes=2.5
gt.exercise("alpha_beta.order")

# %% [markdown] tags=["en", "optional"]
# ### How much can order save?
#
# With *b* children at each node and depth *d*, minimax reads *b*<sup>*d*</sup> leaves. In the best order, alpha-beta reads only *b*<sup>⌈*d*/2⌉</sup> + *b*<sup>⌊*d*/2⌋</sup> − 1, where ⌈ ⌉ rounds up and ⌊ ⌋ rounds down. In the chart, how deep does the best order get for the work that the worst order spends on depth 4?

# %% [markdown] tags=["ko"]
# ### 순서에 따른 계산량
#
# 자식이 *b*개씩이고 깊이가 *d*이면 미니맥스는 단말 노드를 *b*<sup>*d*</sup>개 읽습니다. 순서가 가장 좋을 때 알파-베타는 *b*<sup>⌈*d*/2⌉</sup> + *b*<sup>⌊*d*/2⌋</sup> − 1개만 읽습니다(⌈ ⌉는 올림, ⌊ ⌋는 내림). 그래프를 살펴봅시다. 가장 나쁜 순서로 깊이 4까지 탐색할 계산량이면, 가장 좋은 순서로는 어느 깊이까지 탐색할 수 있을까요?

# %% minutes=2
gt.charts.move_order(branching=3, depth=6)

# %% [markdown] tags=["en", "teacher"]
# > The best order reaches depth 6 for less than the worst order spends on depth 4. In large trees, good ordering nearly doubles the depth that the same work can reach.

# %% [markdown] tags=["ko", "teacher"]
# > 가장 좋은 순서로 깊이 6까지 탐색하는 계산량이 가장 나쁜 순서로 깊이 4까지 탐색하는 계산량보다 적습니다. 큰 트리에서는 순서만 좋아도 같은 계산량으로 거의 두 배 깊이 탐색할 수 있습니다.

# %% [markdown] tags=["en"]
# ## Reflect: the same answer for less work
#
# Here are both searches on a real position. Jump to the last step. Do they agree on the value? How many leaves did each read?

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 더 적은 계산으로 같은 답을
#
# 같은 틱택토 상태를 두 방법으로 탐색합니다. 마지막 단계로 가서, 구한 값과 읽은 단말 노드의 개수를 비교해 봅시다.

# %% minutes=1
gt.step_through([gt.minimax, gt.alphabeta], gt.TicTacToe("XOX/OO./.X."))

# %% [markdown] tags=["en"]
# A program cannot know the best order in advance. It needs a **heuristic**, a rule of thumb, and you can invent one.

# %% [markdown] tags=["ko"]
# 프로그램은 가장 좋은 순서를 미리 알 수 없어서 **휴리스틱**, 곧 대체로 잘 맞는 요령을 씁니다. 나만의 요령을 생각해 봅시다.

# %% minutes=3
gt.exercise("alpha_beta.invent")

# %% [markdown] tags=["en", "teacher"]
# > Both find 0, from 6 leaves and from 4. Tell the class that from the empty board minimax enters 549,946 nodes and alpha-beta 18,297; the last section counts them.
# >
# > **Model answer.** Try the centre first, then corners, then edges. The window closes sooner, so more is pruned; only the order changes, so the value does not. Measure it by counting nodes on the same positions before and after.
# >
# > **Rubric.** One point each: an idea described clearly enough to try; whether it can change the answer, with a reason; a fair way to measure it.

# %% [markdown] tags=["ko", "teacher"]
# > 값은 둘 다 0이고, 읽은 단말 노드는 6개와 4개입니다. 빈 판에서 시작하면 미니맥스는 노드 549,946개, 알파-베타는 18,297개를 방문한다고 알려 주세요. 마지막 심화 활동에서 직접 세어 봅니다.
# >
# > **예시 답안.** 가운데, 귀퉁이, 변의 순서로 탐색합니다. α와 β 사이가 일찍 좁아져 가지치기가 늘고, 순서만 바꾸므로 값은 그대로입니다. 같은 상태에서 바꾸기 전과 후에 방문한 노드의 개수를 비교합니다.
# >
# > **채점 기준.** 각 1점: 따라 할 수 있을 만큼 분명한 방법, 답이 달라질 수 있는지와 그 까닭, 공정한 측정 방법.

# %% [markdown] tags=["en", "optional"]
# ### Books differ on ties
#
# We prune when α ≥ β. Some books prune only when α > β. Both find the right value. Step through both, and find the leaf that only one of them reads.

# %% [markdown] tags=["ko"]
# ### 책마다 다른 규칙
#
# 이 수업에서는 α ≥ β일 때 가지치기하지만, α > β일 때만 가지치기하는 책도 있습니다. 어느 쪽이든 루트의 값은 같습니다. 한 단계씩 넘기며 한쪽에서만 읽는 단말 노드를 찾아봅시다.

# %% minutes=3
gt.step_through([gt.alphabeta, gt.alphabeta_strict], gt.NumberTree("[[5,3],[4,3,2]]"))

# %% [markdown] tags=["en", "teacher"]
# > Only the second search reads the 2. In the first, C reads `≤3`, which looks like a tie with B, yet C is really worth 2. A pruned move is never "also best". Using > for ≥ is another convention, not an error, so state yours in a test.

# %% [markdown] tags=["ko", "teacher"]
# > 단말 노드 2는 둘째 탐색에서만 읽습니다. 첫째 탐색에서는 C가 `≤3`이어서 B와 같아 보이지만 실제 값은 2입니다. 가지치기한 수를 '똑같이 좋은 수'로 보면 안 됩니다. ≥ 대신 >를 쓰는 것은 오답이 아니라 다른 규칙이므로, 시험에서는 어느 규칙을 쓰는지 밝혀 주세요.

# %% [markdown] tags=["en", "optional"]
# ## Extension: write it yourself in Python
#
# Write AB(n; α, β) as `my_alphabeta(position, alpha, beta)`. Start from your minimax, and put your own code in place of the `...`, on as many lines as you need. A position offers `is_over()`, `score()`, `max_to_move`, `moves()` and `play(move)`. If your function goes wrong, `gt.check` shows a tiny tree on which it does, and the line at fault if it can find one.

# %% [markdown] tags=["ko"]
# ## 심화: 파이썬으로 직접 만들기
#
# 지난 시간의 미니맥스에 α와 β를 더해, AB(n; α, β)를 `my_alphabeta(position, alpha, beta)` 함수로 만들어 봅시다. `...` 자리에 코드를 쓰세요. 여러 줄이어도 됩니다. 상태 `position`에는 `is_over()`, `score()`, `max_to_move`, `moves()`, `play(move)`가 있습니다. 함수가 틀리면 `gt.check`가 실수가 드러나는 작은 트리를 보여 주고, 고칠 줄을 찾으면 그 줄도 표시합니다.

# %% tags=["student"] minutes=15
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

# %% [markdown] tags=["en", "optional"]
# ### Measure your own improvement
#
# From the empty tic-tac-toe board, minimax enters every node of the tree.

# %% [markdown] tags=["ko"]
# ### 나만의 개선 방법 측정하기
#
# 틱택토의 빈 판에서 시작하면 미니맥스는 트리의 모든 노드를 방문합니다.

# %% minutes=0.5
gt.count_tree(gt.TicTacToe())

# %% [markdown] tags=["en"]
# Press the button below: `visited` is the number of nodes that the search enters. Build your improvement into a copy of your function, and put it in place of `gt.alphabeta`: `value` must stay 0, while `visited` falls.

# %% [markdown] tags=["ko"]
# 아래 버튼을 눌러 봅시다. 결과의 `visited`는 방문한 노드의 개수입니다. 내 함수를 복사해 개선 방법을 넣고, `gt.alphabeta` 자리에 그 함수의 이름을 써서 비교해 봅시다. 값(`value`)은 0 그대로이고 `visited`는 줄어야 합니다.


# %% tags=["student"] minutes=10
def measure():
    print(gt.trace(gt.alphabeta, gt.TicTacToe()))


gt.experiment(measure)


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
