# %% [markdown] tags=["en"]
# # 5. Monte Carlo tree search
#
# Alpha-beta needs a formula that says how good a position is. For a game like Go, nobody could write a good one. Today you will judge moves with nothing but the rules and a lot of chance.
#
# **By the end you can**
#
# - estimate a move's worth from random games, and say how far to trust the estimate;
# - carry out the four phases of Monte Carlo tree search;
# - compare tree search with your own strategy, and say what trees have to do with AI.

# %% [markdown] tags=["ko"]
# # 5. 몬테카를로 트리 탐색
#
# 알파-베타 탐색에는 국면이 얼마나 좋은지 알려 주는 평가 함수가 필요합니다. 그런데 바둑 같은 게임에서는 좋은 평가 함수를 손으로 만들기가 어렵습니다. 오늘은 게임 규칙과 우연만으로 수를 판단해 봅니다.
#
# **이 활동을 하면**
#
# - 무작위 게임으로 수의 가치를 어림하고, 그 값을 얼마나 믿을 수 있는지 말할 수 있습니다.
# - 몬테카를로 트리 탐색의 네 단계를 직접 할 수 있습니다.
# - 나의 전략과 트리 탐색을 비교하고, 트리와 인공지능의 관계를 설명할 수 있습니다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("monte_carlo")

# %% [markdown] tags=["en", "teacher"]
# > **Plan (50 min).** Open 10 · Build 18 · Apply 12 · Reflect 10. If time is short, leave out the second round by hand. Students need a calculator with ln and √, and their answers file from lesson 1.
# >
# > Every search here has a seed, so the whole class sees the same numbers until someone changes it.

# %% [markdown] tags=["ko", "teacher"]
# > **수업 흐름(50분).** 생각 열기 10분 · 생각 키우기 18분 · 생각 펼치기 12분 · 생각 다지기 10분. 시간이 모자라면 손으로 하는 둘째 라운드를 건너뜁니다. ln과 √가 되는 계산기와 1차시의 답안 파일이 필요합니다.
# >
# > 모든 탐색에 시드(`seed`)가 정해져 있으므로, 바꾸기 전에는 학급 전체가 같은 수치를 봅니다.

# %% [markdown] tags=["en"]
# ## Open: judge a move by chance
#
# Make a move, finish the game at random, and note who won. That is one **playout**. Do it many times, and the share of wins estimates how good the move is. Estimating by chance is called a **Monte Carlo method**.
#
# Here each opening gets 10 playouts. Which looks best, and would you trust that? Change `seed` to your own number and run the cell again: does your neighbour get the same answer? Then try `rounds=9000`.

# %% [markdown] tags=["ko"]
# ## 생각 열기: 우연으로 수를 판단하기
#
# 한 수를 둔 다음 끝까지 무작위로 두고 누가 이겼는지 적습니다. 이것이 한 번의 **시뮬레이션**입니다. 여러 번 되풀이하면 이긴 비율로 그 수가 얼마나 좋은지 어림할 수 있습니다. 이렇게 우연을 이용해 어림하는 것을 **몬테카를로 방법**이라고 합니다.
#
# 첫수마다 10번씩 시뮬레이션했습니다. 어느 수가 가장 좋아 보이나요? 그 결과를 믿어도 될까요? `seed`를 자기 학번으로 바꾸어 다시 실행하고 짝과 비교해 봅시다. 그다음 `rounds=9000`으로도 해 봅시다.

# %%
gt.flat_monte_carlo(gt.TicTacToe(), rounds=90, seed=1)

# %% [markdown] tags=["en"]
# Tic-tac-toe is small enough to work out the exact rates, drawn here as level lines. About how many games does it take before the two bands part, and you can tell the centre (5) from an edge (2)?

# %% [markdown] tags=["ko"]
# 틱택토는 작아서 정확한 승률도 계산할 수 있습니다. 그래프의 가로선이 그 참값입니다. 몇 판쯤 해야 두 띠가 떨어져서 가운데(5)와 변(2)을 구별할 수 있나요?

# %%
gt.charts.convergence(gt.TicTacToe(), 5, 2)

# %%
gt.exercise("monte_carlo.estimate")

# %% [markdown] tags=["en", "teacher"]
# > Take a show of hands: with 90 rounds the class disagrees, and with 9,000 everyone finds the centre. The bands part at a little over 100 games. To halve the error takes four times the games. **Answer:** we cannot tell yet.
# >
# > The cell below gives the exact chances that a wholly random game is won by X, drawn, or won by O.

# %% [markdown] tags=["ko", "teacher"]
# > 손을 들어 확인해 보세요. 90번으로는 답이 제각각이지만 9,000번이면 모두 가운데를 찾습니다. 두 띠는 100판을 조금 넘어서 떨어집니다. 오차를 절반으로 줄이려면 게임 수가 네 배 필요합니다. **정답:** 아직 알 수 없다.
# >
# > 아래 셀은 처음부터 무작위로 둔 게임에서 X가 이길 확률, 비길 확률, O가 이길 확률의 참값입니다.

# %% tags=["teacher"]
from gametree.search.random_play import RandomPlay

print(*RandomPlay().for_max(gt.TicTacToe()))

# %% [markdown] tags=["en"]
# ### Where chance misleads
#
# X is to move. The middle board shows what endless playouts would report. Find the move that they would choose, then look it up on the right-hand board. What has gone wrong?

# %% [markdown] tags=["ko"]
# ### 우연이 속이는 곳
#
# X가 둘 차례입니다. 가운데 판은 시뮬레이션을 끝없이 했을 때의 승률입니다. 승률이 가장 높은 수를 찾고, 오른쪽 판에서 그 수의 결과를 확인해 봅시다. 무엇이 잘못되었을까요?

# %%
tricky = gt.TicTacToe("X.O/.../...")
gt.charts.first_moves(tricky)

# %% [markdown] tags=["en", "teacher"]
# > Playouts prefer the centre, which only draws, while 4, 7 and 9 win by force. **Ask:** "Would more playouts help?" No: these are already the exact rates. After the centre O has a saving reply, which a random O usually misses. The fault is the *assumption* of a random opponent. In 70 of the 4,520 unfinished positions, every move that playouts rank top is a mistake.

# %% [markdown] tags=["ko", "teacher"]
# > 시뮬레이션은 가운데를 고르지만 이 수로는 비길 뿐이고, 4, 7, 9번 칸에 두면 반드시 이깁니다. **발문:** "시뮬레이션을 더 하면 나아질까요?" 아닙니다. 이미 참값입니다. 가운데에 두면 O에게 살아날 수가 있는데 무작위로 두는 O는 대개 놓칩니다. 상대가 무작위로 둔다는 **가정**이 문제입니다. 끝나지 않은 국면 4,520개 중 70개에서, 승률이 가장 높은 수가 모두 실수입니다.

# %% [markdown] tags=["en"]
# ## Build: grow a tree where it matters
#
# A real opponent picks good replies. So we keep counts for the replies too, in a tree, and let *both* sides return to the moves that have worked for them. Each **round** has four phases.
#
# | Phase | What happens |
# |:--|:--|
# | 1. **Selection** | Go down from the root by the greatest UCB, until a node has an untried move |
# | 2. **Expansion** | Add one untried move to the tree |
# | 3. **Simulation** | From there, play one random game to its end |
# | 4. **Backpropagation** | Count the result at every node on the way back up |
#
# **UCB = *w*/*n* + *c* × √(ln *N* / *n*)**
#
# A node has *w* wins in *n* visits, and its parent has *N* visits. The win rate favours what has worked (**exploitation**). The second term is a bonus for what has seldom been tried (**exploration**); we use *c* = √2 ≈ 1.41.
#
# Step through the first round, one phase at a time. Then go on to round 6, where UCB is first needed. Tick **Predict** and continue: whose wins does each level count?

# %% [markdown] tags=["ko"]
# ## 생각 키우기: 중요한 곳으로 자라는 트리
#
# 실제 상대는 좋은 수를 골라 둡니다. 그래서 상대의 응수도 트리에 넣어 성적을 기록하고, **양쪽 모두** 성적이 좋았던 수를 더 자주 두게 합니다. 한 **라운드**는 네 단계로 이루어집니다.
#
# | 단계 | 하는 일 |
# |:--|:--|
# | 1. **선택** | 루트에서 UCB가 가장 큰 자식을 따라, 두어 보지 않은 수가 있는 노드까지 내려간다 |
# | 2. **확장** | 두어 보지 않은 수 하나를 트리에 붙인다 |
# | 3. **시뮬레이션** | 거기서부터 끝까지 무작위로 한 판을 둔다 |
# | 4. **역전파** | 지나온 노드를 거슬러 올라가며 결과를 반영한다 |
#
# **UCB = *w*/*n* + *c* × √(ln *N* / *n*)**
#
# *w*는 승수, *n*은 방문 횟수, *N*은 부모의 방문 횟수입니다. 앞의 승률은 성적이 좋았던 수를 밀어 주고(**활용**), 뒤의 항은 덜 두어 본 수에 보너스를 줍니다(**탐험**). 여기서는 *c* = √2 ≈ 1.41을 씁니다.
#
# 첫 라운드를 한 단계씩 넘겨 봅시다. 그다음 UCB가 처음 쓰이는 6라운드로 가 봅시다. **예측하기**를 켜고 이어 가면서, 층마다 누구의 승수를 세는지 살펴봅시다.

# %%
gt.step_through(gt.mcts, gt.TicTacToe("XO./.X./..O"), rounds=100)

# %% [markdown] tags=["en", "teacher"]
# > The root has five moves, so rounds 1 to 5 try each once. **Ask** at a backpropagation: "X won. Why does O's node gain nothing?" Each node counts for the player who moved into it, so both sides can simply take the greatest UCB. That does the work of MAX and MIN. By the end, most visits have gone to 4 and 7, the two forks, though nobody told the search what a fork is.

# %% [markdown] tags=["ko", "teacher"]
# > 루트에서 둘 수 있는 수가 다섯 개이므로 1~5라운드에는 하나씩 두어 봅니다. **발문:** 역전파에서 "X가 이겼는데 왜 O 기준 노드의 승수는 그대로일까요?" 노드마다 그 수를 둔 쪽의 승수를 세므로, 양쪽 모두 UCB가 가장 큰 수를 고르기만 하면 됩니다. 이것이 MAX와 MIN의 역할을 합니다. 끝까지 가면 양수겸장인 4번과 7번 칸의 방문이 가장 많습니다. 양수겸장을 가르쳐 준 적이 없는데도 그렇습니다.

# %% [markdown] tags=["en"]
# ### Your turn to be the computer
#
# Do one round by hand, with *c* rounded to 1.4. In the second exercise, watch what a draw does to the counts.

# %% [markdown] tags=["ko"]
# ### 내가 컴퓨터가 되어
#
# *c* = 1.4로 놓고 한 라운드를 손으로 해 봅시다. 둘째 문제에서는 무승부를 어떻게 세는지 주의합니다.

# %%
gt.exercise("monte_carlo.round")

# %%
gt.exercise("monte_carlo.round2")

# %% [markdown] tags=["en", "teacher"]
# > **Usual mistakes:** counting every node from X's view; counting a draw as a loss; scoring an untried move 0 instead of trying it first; leaving out the bonus; using the root's visits for the parent's, or log₁₀ for ln; adding the playout's moves to the tree; choosing the final move by UCB. Each exercise shows its solution after the hints.

# %% [markdown] tags=["ko", "teacher"]
# > **흔한 실수:** 모든 노드를 X 기준으로 셈, 무승부를 패로 셈, 두어 보지 않은 수를 먼저 두지 않고 0점으로 침, 탐험 보너스를 빠뜨림, 부모 대신 루트의 방문 횟수를 쓰거나 ln 대신 log₁₀을 씀, 시뮬레이션의 수를 트리에 넣음, 마지막 수를 UCB로 고름. 각 문제는 힌트를 다 본 뒤에 풀이를 보여 줍니다.

# %% [markdown] tags=["en"]
# ## Apply: explore or exploit?
#
# Back to the position that fooled the playouts. Press **+100** again and again, and watch squares 5 and 7 compete. Which is played in the end?
#
# Now predict what happens with no exploration (*c* = 0), and with a great deal (*c* = 4). Move the slider, and compare the visits and the tree's outline at the last step.

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 탐험할까, 활용할까?
#
# 시뮬레이션이 속았던 국면으로 돌아갑니다. **+100** 단추를 거듭 누르며 5번 칸과 7번 칸의 경쟁을 지켜봅시다. 마지막에는 어느 칸에 두나요?
#
# 탐험을 전혀 하지 않을 때(*c* = 0)와 아주 많이 할 때(*c* = 4)는 어떻게 될지 예상해 봅시다. 슬라이더를 옮기고, 마지막 단계에서 방문 횟수와 트리 전체의 모양을 비교해 봅시다.

# %%
gt.step_through(gt.mcts, tricky, rounds=1000)

# %%
gt.exercise("monte_carlo.final_move")

# %% [markdown] tags=["en", "teacher"]
# > With *c* = 1.41 the search plays 7, which wins: the tree has learnt O's good replies to the centre. With *c* = 0, one unlucky playout condemns a move for ever, and this run pours its visits into 2, the only move that loses. With *c* = 4 the visits are spread almost evenly, as in the opening activity, and it is fooled into 5 again. Other seeds differ in detail. **Answer:** the most visited move.

# %% [markdown] tags=["ko", "teacher"]
# > *c* = 1.41이면 이기는 수인 7번 칸을 고릅니다. 가운데에 대한 O의 좋은 응수를 트리가 배웠기 때문입니다. *c* = 0이면 한 번 운이 나빴던 수를 다시는 보지 않아, 이 실행에서는 유일하게 지는 수인 2번 칸에 방문이 몰립니다. *c* = 4이면 생각 열기에서처럼 방문이 거의 고르게 퍼져 다시 5번 칸에 속습니다. 시드를 바꾸면 세부 결과는 달라집니다. **정답:** 방문 횟수가 가장 많은 수

# %% [markdown] tags=["en"]
# ### Better playouts
#
# A random playout overlooks even a win in one move. An **improved playout** borrows two rules from lesson 1: take a win, and block a loss. Does that help? Measure it where the search is weakest: as second player, with few rounds, against perfect play.
#
# How much does the improvement gain? Is the gap larger than chance could explain?

# %% [markdown] tags=["ko"]
# ### 시뮬레이션 개선하기
#
# 무작위 시뮬레이션은 한 수면 이기는 기회도 놓칩니다. **개선된 시뮬레이션**은 1차시의 규칙 두 가지, 이기기와 막기를 빌려 씁니다. 정말 도움이 될까요? 탐색이 가장 불리한 조건에서 재어 봅시다. 후공이고, 라운드 수는 적고, 상대는 완벽합니다.
#
# 개선하면 지는 비율이 얼마나 줄어드나요? 그 차이는 우연으로 보기 어려울 만큼 큰가요?

# %%
gt.charts.strength(rounds=[10, 30, 100], games=300)

# %% [markdown] tags=["en"]
# Here is one match, split by who went first. Change `rounds`: how many does the search need before it stops losing?

# %% [markdown] tags=["ko"]
# 대국 결과를 선공과 후공으로 나누어 봅시다. `rounds`를 바꾸어 봅시다. 라운드 수가 얼마쯤 되어야 지지 않게 되나요?

# %%
searcher = gt.player(gt.mcts, rounds=100, improved=True)
gt.match(searcher, "perfect", games=40, seed=1)

# %% [markdown] tags=["en", "teacher"]
# > At each of these budgets, improved playouts lose 12 to 17 fewer games in every hundred, and the 95% bars do not overlap. They gain about as much as tripling the rounds, though each round takes more work. Losses become rare from about 1,000 rounds. **Ask:** "No losses in 40 games: does it never lose?" Recall lesson 1.
# >
# > The 2017 worksheet that these lessons follow points to Byung-Doo Lee's improved search for tic-tac-toe (2016), which is reported never to lose. We did not have its rules: the improvement here is a common one, and is not his.

# %% [markdown] tags=["ko", "teacher"]
# > 세 경우 모두 개선된 시뮬레이션이 100판당 12~17판을 덜 지고, 95% 범위가 겹치지 않습니다. 라운드 수를 세 배로 늘린 것과 비슷한 효과이지만, 한 라운드의 계산은 더 많습니다. 1,000라운드쯤부터는 지는 일이 드뭅니다. **발문:** "40판 동안 지지 않았다면 절대 지지 않는 걸까요?" 1차시를 떠올리게 합니다.
# >
# > 이 수업이 참고한 2017년의 활동지는 지지 않는다고 보고된 이병두의 개선된 삼목 탐색(2016)을 소개합니다. 그 규칙은 구하지 못했습니다. 여기서 쓴 것은 흔히 쓰이는 개선 방법이며 그 논문의 방법이 아닙니다.

# %% [markdown] tags=["en"]
# ## Reflect: rules, trees and AI
#
# You have now met three ways to choose a move: rules written by a person, a search that reads the tree (minimax and alpha-beta), and a search that samples it. AlphaGo, which beat Lee Sedol at Go in 2016, used Monte Carlo tree search guided by neural networks.

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 규칙, 트리, 인공지능
#
# 지금까지 수를 고르는 세 가지 방법을 보았습니다. 사람이 적은 규칙, 트리를 차례로 읽는 탐색(미니맥스와 알파-베타), 트리의 일부를 뽑아 보는 탐색입니다. 2016년에 이세돌 9단을 이긴 알파고도 신경망의 안내를 받는 몬테카를로 트리 탐색을 썼습니다.

# %%
gt.exercise("monte_carlo.compare")

# %%
gt.exercise("monte_carlo.trees_and_ai")

# %% [markdown] tags=["en", "teacher"]
# > **Model answer: strategy and search.** My strategy is a few rules that look only at the present board. It is quick and easy to explain, but fits only tic-tac-toe. Tree search plays out future moves and compares the results. It takes more work, but needs only the game's rules. **Rubric.** One point each: refers to the student's own strategy; contrasts fixed rules with looking ahead; gives a strength of each.
# >
# > **Model answer: trees and AI.** A tree lays out choices and what follows from them, so deciding becomes searching. Real trees are too large, so a program must choose where to look, as Monte Carlo tree search does. A route planner likewise treats junctions as nodes and roads as branches. **Rubric.** One point each: a tree stands for choices and results; one search described rightly; a fitting example outside board games.

# %% [markdown] tags=["ko", "teacher"]
# > **예시 답안: 전략과 탐색.** 나의 전략은 지금의 판만 보는 규칙 몇 가지입니다. 빠르고 설명하기 쉽지만 틱택토에만 통합니다. 트리 탐색은 앞으로의 수를 펼쳐 결과를 비교합니다. 계산은 많지만 게임 규칙만 알면 됩니다. **채점 기준.** 각 1점: 자신의 전략을 구체적으로 듦, 정해 둔 규칙과 내다보는 탐색을 대비함, 각각의 장점을 듦.
# >
# > **예시 답안: 트리와 인공지능.** 트리는 선택과 그 결과를 펼쳐 놓아 판단을 탐색 문제로 바꾸어 줍니다. 실제 트리는 너무 크므로 몬테카를로 트리 탐색처럼 볼 곳을 골라야 합니다. 길 찾기 프로그램도 교차로를 노드로, 도로를 가지로 봅니다. **채점 기준.** 각 1점: 트리가 선택과 결과를 나타냄, 탐색 방법 하나를 바르게 설명함, 보드게임이 아닌 알맞은 예.

# %% [markdown] tags=["en"]
# ## Extension: a game with dice
#
# Where a die decides, nobody chooses. Such a **chance node** (●) is worth the average of its children, each weighted by its odds. Minimax with this third kind of node is called **expectimax**.
#
# Which move is best here? Step through to check. Then change each `chance` to `min`, and press **Apply**. Why is another move best now?

# %% [markdown] tags=["ko"]
# ## 심화: 주사위가 있는 게임
#
# 주사위로 정해지는 곳에서는 아무도 수를 고르지 않습니다. 이런 **확률 노드**(●)의 값은 자식의 값에 확률을 곱해 더한 기댓값입니다. 미니맥스에 확률 노드를 더한 것을 **기댓값 탐색**(Expectimax)이라고 합니다.
#
# 아래 트리에서 최선의 수를 예상하고, 한 단계씩 넘기며 확인해 봅시다. 그다음 `chance`를 모두 `min`으로 바꾸고 **적용**을 눌러 봅시다. 최선의 수가 왜 달라질까요?

# %%
with_dice = gt.NumberTree("max(chance(3,12,9), chance(4,5,6), chance(15,6,0))")
gt.step_through(gt.expectimax, with_dice)

# %% [markdown] tags=["en"]
# A random playout treats every move as a die, so playouts estimate an average like this one. That is why they mislead against an opponent who chooses. In the next tree, the odds are not equal.

# %% [markdown] tags=["ko"]
# 무작위 시뮬레이션은 모든 수를 주사위로 정하는 셈이어서 이런 기댓값을 어림합니다. 그래서 수를 골라 두는 상대에게는 맞지 않을 수 있습니다. 다음 트리에서는 가지마다 확률이 다릅니다.

# %%
gt.exercise("monte_carlo.chance")

# %% [markdown] tags=["en", "teacher"]
# > Against dice, move 1 is best and is worth 8. Against MIN it is worth only 3, and the safe move 2 is best, with 4. **Usual mistakes:** taking the minimum at a chance node; taking the plain average where the odds differ. A student who programs can write it: `position.odds()` gives each move's probability at a chance node, and `gt.check(mine, like=gt.expectimax)` tries it.

# %% [markdown] tags=["ko", "teacher"]
# > 주사위가 정할 때는 1번 수가 최선이고 값은 8입니다. MIN이 고르면 1번 수의 값은 3에 그치고, 값이 4인 안전한 2번 수가 최선이 됩니다. **흔한 실수:** 확률 노드에서 최솟값을 고름, 확률이 다른데 그냥 평균을 구함. 프로그래밍을 하는 학생은 직접 만들어 볼 수 있습니다. 확률 노드에서 `position.odds()`가 수마다 확률을 알려 주고, `gt.check(mine, like=gt.expectimax)`로 확인합니다.

# %% [markdown] tags=["en"]
# ## Extension: write it yourself (Python)
#
# `playout` below finishes a game at random, and returns 1 if X wins, −1 if O wins and 0 for a draw. Use it in `my_player`: give each move 30 playouts, and return the best move for the side to move (`board.max_to_move` is true for X). Then see whether your player can beat tree search.

# %% [markdown] tags=["ko"]
# ## 심화: 직접 만들기(파이썬)
#
# 아래의 `playout`은 게임을 끝까지 무작위로 두고, X가 이기면 1, O가 이기면 −1, 비기면 0을 돌려줍니다. 이것으로 `my_player`를 완성해 봅시다. 수마다 30번씩 시뮬레이션하고, 둘 차례인 쪽에게 가장 좋은 수를 돌려줍니다(X 차례이면 `board.max_to_move`가 참입니다). 트리 탐색을 이길 수 있는지 겨루어 봅시다.

# %% tags=["student"]
import random

dice = random.Random(1)


def playout(board):
    while not board.is_over():
        board = board.play(dice.choice(board.moves()))
    return board.score()


def my_player(board):
    return dice.choice(board.moves())


gt.match(my_player, gt.player(gt.mcts, rounds=30), games=40, seed=1)

# %% tags=["teacher"]
import random

dice = random.Random(1)


def playout(board):
    while not board.is_over():
        board = board.play(dice.choice(board.moves()))
    return board.score()


def my_player(board):
    sign = 1 if board.max_to_move else -1

    def total(move):
        return sign * sum(playout(board.play(move)) for _ in range(30))

    return max(board.moves(), key=total)


gt.match(my_player, gt.player(gt.mcts, rounds=30), games=40, seed=1)

# %% [markdown] tags=["en", "teacher"]
# > **Usual mistake:** leaving out `sign`, so that the player helps X even when it is O. **Ask:** "Is this match fair?" No: `my_player` runs up to 270 playouts a move, and its opponent 30.

# %% [markdown] tags=["ko", "teacher"]
# > **흔한 실수:** `sign`을 빠뜨려 O일 때도 X에게 좋은 수를 고름. **발문:** "이 대국은 공정한가요?" 아닙니다. `my_player`는 한 수에 시뮬레이션을 270번까지 하고 상대는 30번만 합니다.
