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
# 틱택토(삼목)를 잘 두는 방법을 컴퓨터에게 가르칠 수 있을까요? 오늘은 나의 요령을 규칙으로 만들고, 그 규칙을 이길 상대가 있는지 알아봅시다.
#
# **학습 목표**
#
# - 컴퓨터도 따라 둘 수 있도록 전략을 순서 있는 규칙으로 나타낼 수 있다.
# - 진 대국을 살펴보고 전략을 고칠 수 있다.
# - 자주 이기는 것과 절대 지지 않는 것의 차이를 설명할 수 있다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("strategy")

# %% [markdown] tags=["en", "teacher"]
# > {plan}
# >
# > Pairs share a computer for the first game. The optional parts are homework, or for those who finish early. Make sure that everyone writes "My strategy", and keeps their answers file: lesson 5 shows it to them again.

# %% [markdown] tags=["ko", "teacher"]
# > {plan}
# >
# > 첫 대국은 두 명이 컴퓨터 한 대로 합니다. 선택 활동은 과제로 내거나 먼저 끝낸 학생에게 주세요. '나의 전략'은 5차시에 다시 보므로, 모두 적고 답안 파일을 보관하게 하세요.

# %% [markdown] tags=["en"]
# ## Open: play first
#
# Play a game with a friend. X begins, and three in a row wins. Each time you choose a square, say *why* out loud.

# %% [markdown] tags=["ko"]
# ## 생각 열기: 먼저 두어 보기
#
# 짝과 한 판 두어 봅시다. X가 먼저 두고, 한 줄을 먼저 채우는 쪽이 이깁니다. 칸을 고를 때마다 그 **까닭**을 말해 봅시다.

# %% minutes=3
gt.play(opponent="friend")

# %% [markdown] tags=["en"] minutes=3
# Now change **Opponent** on the board above, and play the computer. Can you beat Medium? When someone loses, the board marks the move that lost the game.

# %% [markdown] tags=["ko"]
# 이제 위 게임판에서 **상대**를 바꾸어 컴퓨터와 두어 봅시다. '보통'을 이길 수 있을까요? 승부가 나면 패배의 원인이 된 수가 판에 표시됩니다.

# %% minutes=3
gt.exercise("strategy.mine")

# %% [markdown] tags=["en", "teacher"]
# > Easy and Medium can be beaten when the student begins; Perfect cannot. **Why that move?** gives the computer's reason in a sentence. Leave the search behind it for lessons 3 and 4.
# >
# > **Ask:** "Could your partner play your strategy without asking you anything?" "Play well" and "trap them" are not yet rules.
# >
# > **Model answer.** Going first, take the centre. Going second, take a corner if the centre has gone, and the centre if not. Then win if you can, and block if you must. **Rubric.** One point each: going first; going second; clear enough for someone else to follow. The strategy need not be a good one yet.

# %% [markdown] tags=["ko", "teacher"]
# > '쉬움'과 '보통'은 학생이 먼저 두면 이길 수 있지만 '완벽'은 이길 수 없습니다. **왜 그 수를 두었을까?** 버튼을 누르면 컴퓨터가 까닭을 한 문장으로 알려 줍니다. 탐색 과정은 3, 4차시에서 다루세요.
# >
# > **발문:** "짝이 아무것도 묻지 않고 여러분의 전략대로 둘 수 있을까요?" '잘 둔다', '함정을 판다'는 아직 규칙이 아닙니다.
# >
# > **예시 답안.** 먼저 둘 때는 가운데에 둡니다. 나중에 둘 때는 가운데가 차 있으면 귀퉁이에, 비어 있으면 가운데에 둡니다. 그 뒤로는 이길 수 있으면 이기고 막아야 하면 막습니다. **채점 기준.** 각 1점: 먼저 둘 때의 방법, 나중에 둘 때의 방법, 따라 둘 수 있을 만큼 분명한 설명. 아직 좋은 전략이 아니어도 됩니다.

# %% [markdown] tags=["en"]
# ## Build: from hunches to rules
#
# Choose the best square on each of these boards. Then put your reason into one sentence that would work on other boards too.

# %% [markdown] tags=["ko"]
# ## 생각 키우기: 요령을 규칙으로
#
# 다음 두 판에서 가장 좋은 칸을 골라 봅시다. 그 까닭을 다른 판에도 통하는 한 문장으로 말해 봅시다.

# %% minutes=1.5
gt.exercise("strategy.block")

# %% minutes=1.5
gt.exercise("strategy.fork")

# %% [markdown] tags=["en"]
# ### Put your rules in order
#
# You have just found two rules. A **block** stops the opponent's line. A **fork** threatens two lines at once, and only one of them can be blocked.
#
# A **strategy** says what to do in every position. Ours will be a list of rules: read from the top, and use the first that applies. A rule of thumb such as "take the centre" is called a **heuristic**: it is quick, but it can be wrong.
#
# Build the strategy that you wrote down, as nearly as you can. The computer will then try **every** reply at every turn. Where a rule allows several squares, it tries them all. Study the game that beats you, change one thing, and try again, until you never lose with either X or O.

# %% [markdown] tags=["ko"]
# ### 전략 만들기
#
# 방금 규칙 두 가지를 찾았습니다. **막기**는 상대가 완성하려는 줄을 막는 것입니다. **이중 공격**(포크)은 두 줄을 한꺼번에 노리는 것으로, 상대는 한 곳밖에 막지 못합니다.
#
# **전략**은 어떤 상태에서든 둘 곳을 정해 주는 방법입니다. 여기서는 규칙을 차례로 늘어놓고, 위에서부터 처음 맞는 규칙을 씁니다. '가운데에 둔다'처럼 빠르지만 틀릴 수도 있는 요령을 **휴리스틱**이라고 합니다.
#
# 앞에서 적은 나의 전략을 규칙으로 만들어 봅시다. 컴퓨터는 상대가 둘 수 있는 수와 규칙에 맞는 칸을 **모두** 시험합니다. X로도 O로도 지지 않을 때까지, 진 대국을 보고 규칙을 하나씩 고쳐 봅시다.

# %% minutes=8
gt.build_strategy()

# %% [markdown] tags=["en", "teacher"]
# > **Ask:** "Which was your last move that could have saved the game? Which rule made it?" It is usually the strategy's last move but one. Ask those who finish how few rules they need.
# >
# > **Usual mistakes:** Block above Win; Centre or Corner above both, so that they hardly ever apply; and "Take a fork square", which sounds right but loses as O, because X may have *two* fork squares. The way out is to make a threat that forces X elsewhere, which is what "Stop a fork" does.
# >
# > The first cell below is the classic list; the second swaps that one rule. Five rules are enough never to lose: Win, Block, Stop a fork, Centre, Corner.

# %% [markdown] tags=["ko", "teacher"]
# > **발문:** "어느 수까지는 패배를 피할 수 있었을까요? 그 수는 어느 규칙에서 나왔을까요?" 대개 끝에서 두 번째로 둔 내 수가 실수입니다. 먼저 끝낸 학생에게는 규칙을 몇 개까지 줄일 수 있는지 물어보세요.
# >
# > **흔한 실수:** '막기'를 '이기기'보다 위에 둠, '가운데'나 '귀퉁이'를 맨 위에 두어 이기거나 막을 기회를 놓침, '이중 공격 자리 뺏기'를 씀. 마지막 규칙은 그럴듯하지만, X의 이중 공격 자리가 **둘**일 수 있어 후공일 때 집니다. 이때는 먼저 공격해서 X가 다른 곳에 두게 해야 합니다. 그것이 '이중 공격 막기'입니다.
# >
# > 아래 첫째 셀은 널리 알려진 규칙 목록이고, 둘째 셀은 그 규칙 하나만 바꾼 것입니다. 이기기, 막기, 이중 공격 막기, 가운데, 귀퉁이의 다섯 규칙만으로도 지지 않습니다.

# %% tags=["teacher"]
gt.try_strategy("win, block, fork, stop_fork, centre, opposite_corner, corner, edge")

# %% tags=["teacher"]
gt.try_strategy("win, block, fork, take_fork_square, centre, opposite_corner, corner, edge")

# %% [markdown] tags=["en"]
# ## Apply: test some well-known advice
#
# Many people say: *if you go first, you must take the centre; if your opponent takes it, you must take a corner.* That makes two claims. Is the first one true?

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 널리 알려진 요령 검증하기
#
# 흔히 **먼저 둘 때는 가운데에 두어야 하고, 상대가 가운데에 두면 귀퉁이에 두어야 한다**고 말합니다. 두 주장 중 앞의 것부터 판단해 봅시다.

# %% minutes=1.5
gt.exercise("strategy.opening")

# %% [markdown] tags=["en"]
# This board shows where each move leads if both sides then play perfectly. Use it on the second claim. Put X in the centre: which replies save O? Undo, and put X in a corner: which replies save O now?

# %% [markdown] tags=["ko"]
# 아래 게임판에는 그 칸에 둔 뒤 양쪽이 실수하지 않을 때의 결과가 적혀 있습니다. 뒤의 주장을 확인해 봅시다. X가 가운데에 두면 O는 어디에 두어야 지지 않을까요? 한 수 무르고 X가 귀퉁이에 두면 어떨까요?

# %% minutes=2
gt.play(opponent="friend", values=True)

# %% [markdown] tags=["en"]
# So why does everyone like the centre? Compare the left-hand board, where both sides go on at random, with the right-hand one, where neither makes a mistake.

# %% [markdown] tags=["ko"]
# 그렇다면 왜 다들 가운데를 좋아할까요? 양쪽이 무작위로 두는 왼쪽 그림과 아무도 실수하지 않는 오른쪽 그림을 비교해 봅시다.

# %% minutes=1
gt.charts.first_moves()

# %% [markdown] tags=["en", "teacher"]
# > The advice is the model answer of the 2017 Korean worksheet that these lessons follow. The first claim is too strong: all nine openings draw. The centre is only the best opening against *careless* play, as the chart's exact fractions show. The second claim is right: against the centre only the corners draw. Against a corner, only the centre does.
# >
# > **Usual mistake:** reading "wins most often" as "wins by force".

# %% [markdown] tags=["ko", "teacher"]
# > 이 요령은 이 수업이 참고한 2017년 고등학교 활동지의 예시 답안입니다. 앞의 주장은 지나칩니다. 아홉 칸 어디에서 시작해도 비기기 때문입니다. 그림의 승률에서 보듯 가운데는 **무작위로 두는** 상대에게 가장 유리할 뿐입니다. 뒤의 주장은 옳습니다. 가운데에는 귀퉁이로, 귀퉁이에는 가운데로 응수해야만 비깁니다.
# >
# > **흔한 오개념:** '가장 자주 이긴다'를 '반드시 이긴다'로 받아들임.

# %% [markdown] tags=["en", "optional"]
# ### Is the advice enough?
#
# Answer the centre yourself. Then see "centre, then corner" meet every opponent, as a whole strategy. What does it lack?

# %% [markdown] tags=["ko"]
# ### 이 요령만으로 충분할까?
#
# 가운데에 둔 수에 직접 응수해 봅시다. 그 아래는 '가운데, 그다음은 귀퉁이'만으로 모든 상대와 겨룬 결과입니다. 어떤 규칙이 빠졌을까요?

# %% minutes=1.5
gt.exercise("strategy.reply")

# %% minutes=1.5
gt.try_strategy(["centre", "corner"])

# %% [markdown] tags=["en", "teacher"]
# > The advice covers one move, so it is not yet a strategy: it never blocks, and never takes a win on purpose.

# %% [markdown] tags=["ko", "teacher"]
# > 이 요령은 첫수만 다루므로 전략이라 하기에는 부족합니다. 상대를 막지도 않고 이길 기회를 찾지도 않습니다.

# %% [markdown] tags=["en"]
# ## Reflect: can you be sure?
#
# Here the strategy "win, block, centre, corner" plays 20 games against a random opponent. From this result, would you say that it never loses? Try it in the strategy builder above.

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 확신할 수 있을까?
#
# '이기기, 막기, 가운데, 귀퉁이' 전략이 무작위로 두는 상대와 20판을 두었습니다. 절대 지지 않는 전략이라고 할 수 있을까요? 위의 '전략 만들기'에서 확인해 봅시다.

# %% minutes=2
gt.match(["win", "block", "centre", "corner"], "random", games=20, seed=1)

# %% minutes=3
gt.exercise("strategy.reflect")

# %% [markdown] tags=["en", "teacher"]
# > The strategy wins all 20 games, yet it can be beaten as O. One lost game disproves "never loses"; no number of wins proves it. Trying every reply does, and laying all those replies out is the game tree of the next lesson.
# >
# > **Model answer.** No: ten games try few of the opponent's choices. To be sure, try every reply at every turn. Tic-tac-toe is small enough for that, but chess is not. **Rubric.** One point each: a few games are no proof; try every reply; a large game has too many.

# %% [markdown] tags=["ko", "teacher"]
# > 이 전략은 20판을 모두 이기지만 후공일 때 지는 수순이 있습니다. '절대 지지 않는다'는 한 판만 져도 거짓이 되고, 아무리 많이 이겨도 증명되지 않습니다. 증명하려면 상대의 모든 수를 따져야 합니다. 이를 모두 펼친 그림이 다음 차시에 배울 게임 트리입니다.
# >
# > **예시 답안.** 그렇게 말할 수 없습니다. 열 판에 나온 수는 상대가 둘 수 있는 수의 일부일 뿐입니다. 확실히 알려면 차례마다 상대의 모든 수를 따져야 합니다. 틱택토는 작아서 가능하지만 체스는 그렇지 않습니다. **채점 기준.** 각 1점: 몇 판의 결과는 증명이 아니라는 점, 모든 수를 따지는 방법, 큰 게임은 경우의 수가 너무 많다는 점.

# %% [markdown] tags=["en", "optional"]
# ## Extension: write it yourself in Python
#
# A function can be a rule. It takes a board, and returns the list of squares that it allows; an empty list means that it does not apply. `board.moves()` lists the empty squares, and `board.squares` is nine characters, each `X`, `O` or `.`.
#
# This rule takes the lowest empty square. Change it so that the strategy never loses.

# %% [markdown] tags=["ko"]
# ## 심화: 파이썬으로 직접 만들기
#
# 함수도 규칙이 될 수 있습니다. 판을 받아 둘 만한 칸의 리스트를 반환하면 됩니다. 빈 리스트는 이 규칙을 쓸 수 없다는 뜻입니다. `board.moves()`는 빈칸의 번호들이고, `board.squares`는 `X`, `O`, `.`으로 된 아홉 글자입니다.
#
# 아래 규칙은 번호가 가장 작은 빈칸을 고릅니다. 절대 지지 않는 전략이 되도록 고쳐 봅시다.


# %% tags=["student"] minutes=10
def my_rule(board):
    return [min(board.moves())]


gt.try_strategy(["win", "block", "stop_fork", my_rule])


# %% tags=["teacher"]
def my_rule(board):
    if 5 in board.moves():
        return [5]
    return [square for square in board.moves() if square in (1, 3, 7, 9)]


gt.try_strategy(["win", "block", "stop_fork", my_rule])
