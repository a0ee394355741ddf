# %% [markdown] tags=["en"]
# # 1. Strategy
#
# You probably play tic-tac-toe well. But could you tell a computer how? Today you will turn what you know into rules, and find out whether anyone can beat them.
#
# **By the end you can**
#
# - write a strategy as rules in order, clear enough for a computer to follow;
# - improve a strategy by studying a game that beats it;
# - explain why winning often is not the same as never losing.

# %% [markdown] tags=["ko"]
# # 1. 전략
#
# 틱택토를 잘 두는 사람은 많습니다. 그런데 그 방법을 컴퓨터에게 가르칠 수도 있을까요? 오늘은 내가 아는 요령을 규칙으로 만들고, 그 규칙을 이길 상대가 있는지 알아봅니다.
#
# **이 활동을 하면**
#
# - 컴퓨터도 따라 둘 수 있도록 전략을 순서 있는 규칙으로 나타낼 수 있습니다.
# - 전략이 지는 게임을 살펴보고 전략을 고칠 수 있습니다.
# - 자주 이기는 것과 절대 지지 않는 것의 차이를 설명할 수 있습니다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("strategy")

# %% [markdown] tags=["en", "teacher"]
# > **Plan (50 min).** Open 12 · Build 17 · Apply 13 · Reflect 8. Pairs share a computer for the first game. If time is short, leave out "Answer the centre". The extension is for those who know some Python.
# >
# > Make sure that everyone writes "My strategy", and keeps their answers file: lesson 5 shows it to them again.

# %% [markdown] tags=["ko", "teacher"]
# > **수업 흐름(50분).** 생각 열기 12분 · 생각 키우기 17분 · 생각 펼치기 13분 · 생각 다지기 8분. 첫 게임은 두 명이 컴퓨터 한 대로 합니다. 시간이 모자라면 '가운데에 맞서기'를 건너뜁니다. 심화 활동은 파이썬을 아는 학생에게 줍니다.
# >
# > '나의 전략'은 모든 학생이 적고 답안 파일을 보관하게 해 주세요. 5차시에 다시 보여 줍니다.

# %% [markdown] tags=["en"]
# ## Open: play first
#
# Play three games with a friend. X begins, and three in a row wins. Each time you choose a square, say *why* out loud.

# %% [markdown] tags=["ko"]
# ## 생각 열기: 먼저 두어 봅시다
#
# 짝과 세 판을 두어 봅시다. X가 먼저 두고, 한 줄에 세 개를 먼저 놓는 쪽이 이깁니다. 칸을 고를 때마다 **왜** 그 칸인지 소리 내어 말해 봅시다.

# %%
gt.play(opponent="friend")

# %% [markdown] tags=["en"]
# Now change **Opponent** on the board above, and play the computer. Can you beat Easy? Medium? Perfect? Let the computer begin, too. When someone loses, the board marks the move that lost the game.

# %% [markdown] tags=["ko"]
# 이제 위 게임판에서 **상대**를 바꾸어 컴퓨터와 두어 봅시다. '쉬움'을 이길 수 있나요? '보통'과 '완벽'은 어떤가요? 컴퓨터가 먼저 두게도 해 봅시다. 승패가 나면 패배의 원인이 된 수, 곧 패착이 판에 표시됩니다.

# %%
gt.exercise("strategy.mine")

# %% [markdown] tags=["en", "teacher"]
# > Easy and Medium can be beaten when the student begins; Perfect cannot. "Why that move?" opens the computer's search, which lessons 3 and 4 explain: today it is only a glimpse.
# >
# > **Ask:** "Could your partner play your strategy without asking you anything?" "Play well" and "trap them" are not yet rules.
# >
# > **Model answer.** Going first, take the centre. Going second, take a corner if the centre has gone, and the centre if not. Then win if you can, and block if you must. **Rubric.** One point each: going first; going second; clear enough for someone else to follow. The strategy need not be a good one yet.

# %% [markdown] tags=["ko", "teacher"]
# > '쉬움'과 '보통'은 학생이 먼저 두면 이길 수 있고, '완벽'은 이길 수 없습니다. '왜 그 수를 두었을까?'를 누르면 컴퓨터의 탐색이 나옵니다. 3, 4차시에 배울 내용이므로 오늘은 구경만 합니다.
# >
# > **발문:** "짝이 아무것도 묻지 않고 여러분의 전략대로 둘 수 있을까요?" '잘 둔다', '함정을 판다'는 아직 규칙이 아닙니다.
# >
# > **예시 답안.** 먼저 둘 때는 가운데에 둡니다. 나중에 둘 때는 가운데가 차 있으면 귀퉁이에, 비어 있으면 가운데에 둡니다. 그 뒤로는 이길 수 있으면 이기고 막아야 하면 막습니다. **채점 기준.** 각 1점: 먼저 둘 때의 방법, 나중에 둘 때의 방법, 다른 사람이 따라 둘 수 있는 분명함. 아직 좋은 전략일 필요는 없습니다.

# %% [markdown] tags=["en"]
# ## Build: from hunches to rules
#
# Choose the best square on each of these boards. Then put your reason into one sentence that would work on other boards too.

# %% [markdown] tags=["ko"]
# ## 생각 키우기: 감을 규칙으로
#
# 다음 두 판에서 가장 좋은 칸을 골라 봅시다. 그리고 그 까닭을 다른 판에도 통하는 한 문장으로 말해 봅시다.

# %%
gt.exercise("strategy.block")

# %%
gt.exercise("strategy.fork")

# %% [markdown] tags=["en"]
# You have just found two rules. A **block** stops the opponent's line. A **fork** threatens two lines at once, and only one of them can be blocked.
#
# A **strategy** says what to do in every position. Ours will be a list of rules: read from the top, and use the first that applies.
#
# Build the strategy that you wrote down, as nearly as you can. The computer will then try **every** reply at every turn. Where a rule allows several squares, it tries them all.

# %% [markdown] tags=["ko"]
# 방금 규칙 두 가지를 찾았습니다. 상대의 줄을 끊는 것은 **막기**입니다. 두 줄을 한꺼번에 노리는 것은 **양수겸장**(포크)입니다. 상대는 둘 중 한 곳밖에 막지 못합니다.
#
# **전략**은 어떤 국면에서든 어디에 둘지 정해 주는 방법입니다. 여기서는 규칙을 차례로 늘어놓고, 위에서부터 읽다가 처음 맞는 규칙을 씁니다.
#
# 앞에서 적은 나의 전략을 되도록 비슷하게 만들어 봅시다. 컴퓨터는 차례마다 상대가 둘 수 있는 수를 **모두** 두어 봅니다. 규칙에 맞는 칸이 여럿이면 그 칸들도 모두 시험합니다.

# %%
gt.build_strategy()

# %% [markdown] tags=["en"]
# **Challenge.** Study the game that beats you, change one thing, and try again, until your strategy never loses with either X or O. Then see how few rules you need.

# %% [markdown] tags=["ko"]
# **도전.** 진 게임을 살펴보고 한 가지만 고친 뒤 다시 시험해 봅시다. X로도 O로도 지지 않는 전략이 목표입니다. 성공했다면 규칙을 몇 개까지 줄일 수 있는지도 알아봅시다.

# %% [markdown] tags=["en", "teacher"]
# > **Ask:** "Which was your last move that could have saved the game? Which rule made it?" It is usually the strategy's last move but one.
# >
# > **Usual mistakes:** Block above Win; Centre or Corner above both, so that they hardly ever apply; and "Take a fork square", which sounds right but loses as O, because X may have *two* fork squares. The way out is to make a threat that forces X elsewhere, which is what "Stop a fork" does.
# >
# > The first cell below is the classic list; the second swaps that one rule. Five rules are enough never to lose: Win, Block, Stop a fork, Centre, Corner.

# %% [markdown] tags=["ko", "teacher"]
# > **발문:** "게임을 살릴 수 있었던 마지막 수는 어느 것인가요? 그 수는 어느 규칙에서 나왔나요?" 실수는 대개 마지막에서 두 번째로 둔 내 수에 있습니다.
# >
# > **흔한 실수:** '막기'를 '이기기'보다 위에 둠. '가운데'나 '귀퉁이'를 맨 위에 두어 두 규칙이 거의 쓰이지 않음. '양수겸장 자리 뺏기'를 씀. 이 규칙은 그럴듯하지만 X의 양수겸장 자리가 **둘**일 수 있어 후공일 때 집니다. 이때는 먼저 공격해서 X가 다른 곳에 두게 해야 하며, 그것이 '양수겸장 막기'입니다.
# >
# > 아래 첫 셀은 잘 알려진 규칙 목록이고, 둘째 셀은 그 규칙 하나만 바꾼 것입니다. 지지 않는 데에는 이기기, 막기, 양수겸장 막기, 가운데, 귀퉁이의 다섯 개로 충분합니다.

# %% tags=["teacher"]
gt.try_strategy("win, block, fork, stop_fork, centre, opposite_corner, corner, edge")

# %% tags=["teacher"]
gt.try_strategy("win, block, fork, take_fork_square, centre, opposite_corner, corner, edge")

# %% [markdown] tags=["en"]
# ## Apply: test some well-known advice
#
# A worksheet's model answer says: *if you go first, you must take the centre; if your opponent takes it, you must take a corner.* That makes two claims. Decide whether each is true.

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 잘 알려진 요령 검증하기
#
# 어느 활동지의 예시 답안은 이렇습니다. **먼저 두면 가운데를 차지해야 하고, 상대가 가운데를 차지하면 귀퉁이에 두어야 한다.** 이 두 주장이 각각 옳은지 판단해 봅시다.

# %%
gt.exercise("strategy.opening")

# %%
gt.exercise("strategy.reply")

# %% [markdown] tags=["en"]
# Check with this board, which shows where each move leads if both sides then play perfectly. Put X in the centre: which replies save O? Undo, and put X in a corner: which replies save O now?

# %% [markdown] tags=["ko"]
# 아래 게임판으로 확인해 봅시다. 칸마다 그 뒤로 양쪽이 완벽하게 둘 때의 결과가 적혀 있습니다. X를 가운데에 두면 O는 어디에 두어야 지지 않나요? 한 수 무르고 X를 귀퉁이에 두면 어떤가요?

# %%
gt.play(opponent="friend", values=True)

# %% [markdown] tags=["en"]
# So why does everyone like the centre? Compare the left-hand board, where both sides go on at random, with the right-hand one, where neither makes a mistake.

# %% [markdown] tags=["ko"]
# 그렇다면 왜 다들 가운데를 좋아할까요? 양쪽이 아무렇게나 두는 왼쪽 판과, 아무도 실수하지 않는 오른쪽 판을 비교해 봅시다.

# %%
gt.charts.first_moves()

# %% [markdown] tags=["en"]
# Is "centre, then corner" enough as a whole strategy? Here it meets every opponent. What does it lack?

# %% [markdown] tags=["ko"]
# '가운데, 그다음은 귀퉁이'만으로 전략이 될까요? 모든 상대와 겨룬 결과입니다. 어떤 규칙이 빠졌나요?

# %%
gt.try_strategy(["centre", "corner"])

# %% [markdown] tags=["en", "teacher"]
# > The first claim is too strong: all nine openings draw. The centre is only the best opening against *careless* play, as the chart's exact fractions show. The second claim is right: against the centre only the corners draw. Against a corner, only the centre does.
# >
# > The advice covers one move, so it is not yet a strategy: it never blocks, and never takes a win on purpose.
# >
# > **Usual mistake:** reading "wins most often" as "wins by force".

# %% [markdown] tags=["ko", "teacher"]
# > 첫째 주장은 지나칩니다. 아홉 칸 어디에서 시작해도 비깁니다. 그래프의 정확한 분수가 보여 주듯, 가운데는 **아무렇게나 두는** 상대에게 가장 유리할 뿐입니다. 둘째 주장은 옳습니다. 가운데에는 귀퉁이로 응수해야만 비기고, 귀퉁이에는 가운데로 응수해야만 비깁니다.
# >
# > 이 요령은 첫수만 다루므로 아직 전략이 아닙니다. 상대를 막지도 않고, 이길 기회를 찾지도 않습니다.
# >
# > **흔한 오개념:** '가장 자주 이긴다'를 '반드시 이긴다'로 받아들임.

# %% [markdown] tags=["en"]
# ## Reflect: can you be sure?
#
# Here a strategy of four rules plays 20 games against a random opponent. From this result, would you say that it never loses? Build it in the strategy builder above, and find out.

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 확신할 수 있을까?
#
# 규칙 네 개짜리 전략이 무작위로 두는 상대와 20판을 두었습니다. 이 결과를 보고 절대 지지 않는 전략이라고 말할 수 있을까요? 위의 전략 만들기에서 같은 전략을 만들어 확인해 봅시다.

# %%
gt.match(["win", "block", "centre", "corner"], "random", games=20, seed=1)

# %%
gt.exercise("strategy.reflect")

# %% [markdown] tags=["en", "teacher"]
# > The strategy wins all 20 games, yet it can be beaten as O. One lost game disproves "never loses"; no number of wins proves it. Trying every reply does, and laying all those replies out is the game tree of the next lesson.
# >
# > **Model answer.** No: ten games try few of the opponent's choices. To be sure, try every reply at every turn. Tic-tac-toe is small enough for that, but chess is not. **Rubric.** One point each: a few games are no proof; try every reply; a large game has too many.

# %% [markdown] tags=["ko", "teacher"]
# > 이 전략은 20판을 모두 이기지만 후공일 때 지는 길이 있습니다. '절대 지지 않는다'는 한 판만 져도 거짓이 되고, 아무리 많이 이겨도 증명되지 않습니다. 증명하려면 모든 응수를 따져야 하며, 그 응수를 모두 펼친 그림이 다음 시간에 배울 게임 트리입니다.
# >
# > **예시 답안.** 말할 수 없습니다. 열 판은 상대가 둘 수 있는 수의 일부일 뿐입니다. 확실히 알려면 차례마다 모든 응수를 따져야 합니다. 틱택토는 작아서 가능하지만 체스는 그렇지 않습니다. **채점 기준.** 각 1점: 몇 판의 결과는 증명이 아님, 모든 응수를 따지는 방법, 큰 게임은 경우의 수가 너무 많음.

# %% [markdown] tags=["en"]
# ## Extension: write it yourself (Python)
#
# A function can be a rule. It takes a board, and returns the list of squares that it allows; an empty list means that it does not apply. `board.moves()` lists the empty squares, and `board.squares` is nine characters, each `X`, `O` or `.`.
#
# This rule takes the lowest empty square. Change it so that the strategy never loses.

# %% [markdown] tags=["ko"]
# ## 심화: 직접 만들기(파이썬)
#
# 함수도 규칙이 될 수 있습니다. 판을 받아 둘 수 있는 칸의 목록을 돌려주면 됩니다. 빈 목록은 이 규칙이 맞지 않는다는 뜻입니다. `board.moves()`는 빈칸의 목록이고, `board.squares`는 `X`, `O`, `.`으로 된 아홉 글자입니다.
#
# 아래 규칙은 번호가 가장 작은 빈칸을 고릅니다. 절대 지지 않는 전략이 되도록 고쳐 봅시다.


# %% tags=["student"]
def my_rule(board):
    return [min(board.moves())]


gt.try_strategy(["win", "block", "stop_fork", my_rule])


# %% tags=["teacher"]
def my_rule(board):
    if 5 in board.moves():
        return [5]
    return [square for square in board.moves() if square in (1, 3, 7, 9)]


gt.try_strategy(["win", "block", "stop_fork", my_rule])
