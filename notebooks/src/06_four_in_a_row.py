# %% [markdown] tags=["en"]
# # 6. Four in a row
#
# Today's game is too large to search to the end, so a program must judge positions for itself. You will decide how it judges, and enter it in the class tournament. Along the way you will test a program that a university student described in a blog post.
#
# **By the end you can**
#
# - score a position with an evaluation function, and tune its weights;
# - say how a search gets deeper in the same time;
# - tell a proved result from an estimate, and explain the horizon effect.

# %% [markdown] tags=["ko"]
# # 6. 사목 프로젝트
#
# 오늘 다룰 게임은 너무 커서 끝까지 탐색할 수 없습니다. 그래서 프로그램이 국면의 유불리를 스스로 판단해야 합니다. 그 판단 기준을 직접 정해서 학급 대회에 나가 봅시다. 한 대학생이 블로그 글에 소개한 프로그램과도 견주어 봅니다.
#
# **이 활동을 하면**
#
# - 평가 함수로 국면의 점수를 매기고 가중치를 조절할 수 있습니다.
# - 같은 시간에 더 깊이 탐색하는 방법을 설명할 수 있습니다.
# - 증명된 결과와 어림값을 구별하고, 수평선 효과를 설명할 수 있습니다.

# %%
import gametree as gt

gt.set_language("en")
gt.answer_sheet("four_in_a_row")

# %% [markdown] tags=["en", "teacher"]
# > **Plan (50 min).** Open 7 · Build 18 · Apply 15 · Reflect 10. Collect the entries at the end of Apply, and let the tournament run during Reflect. If time is short, leave out the stepper and "The first moves". The extension is homework, or a second lesson.
# >
# > The lesson follows a Korean blog post about a university project: alpha-beta with a weighted score over the 69 lines, and three opening moves typed in by hand.

# %% [markdown] tags=["ko", "teacher"]
# > **수업 흐름(50분).** 생각 열기 7분 · 생각 키우기 18분 · 생각 펼치기 15분 · 생각 다지기 10분. 생각 펼치기가 끝날 때 참가 파일을 걷고, 생각 다지기를 하는 동안 대회를 돌립니다. 시간이 모자라면 단계별 탐색과 '처음 몇 수'를 건너뜁니다. 심화 활동은 과제로 내거나 다음 차시에 합니다.
# >
# > 이 수업은 대학 과제를 소개한 블로그 글을 따라갑니다. 그 글의 프로그램은 69개 줄에 가중치를 매겨 알파-베타로 탐색하고, 처음 세 수는 직접 입력해 두었습니다.

# %% [markdown] tags=["en"]
# ## Open: play a game
#
# Drop a stone into a column, and it falls to the lowest free cell. The first to make four in a line, across, up or diagonally, wins. ● begins and is MAX; ○ is MIN.
#
# Play one game. When nobody is about to win, how do you tell who is ahead?

# %% [markdown] tags=["ko"]
# ## 생각 열기: 한 판 두어 보기
#
# 열을 고르면 돌이 그 열의 가장 낮은 빈칸으로 떨어집니다. 가로, 세로, 대각선 어느 방향이든 돌 네 개를 먼저 잇는 쪽이 이깁니다. 먼저 두는 ●가 MAX, ○가 MIN입니다.
#
# 한 판 두어 봅시다. 당장 이기는 수가 없을 때, 누가 유리한지 무엇을 보고 판단하나요?

# %%
gt.play(gt.FourInARow())

# %%
gt.exercise("four_in_a_row.win")

# %%
gt.exercise("four_in_a_row.block")

# %% [markdown] tags=["en", "teacher"]
# > **Ask:** "What made a position look good?" Put the answers on the board: the centre, three in a line, two threats at once. They come back as weights.
# >
# > **Usual mistakes:** missing a diagonal; choosing a cell that has nothing under it yet.

# %% [markdown] tags=["ko", "teacher"]
# > **발문:** "어떤 국면이 유리해 보였나요?" 가운데 차지하기, 세 개 잇기, 두 곳을 한꺼번에 노리기 같은 답을 칠판에 적어 둡니다. 뒤에서 가중치로 다시 만납니다.
# >
# > **흔한 실수:** 대각선을 놓침, 아래가 비어 있어 아직 둘 수 없는 칸을 고름.

# %% [markdown] tags=["en"]
# ## Build: too large to finish
#
# Each move multiplies the tree by about 7, and a game can last 42 moves. The chart stops at 6. Estimate the nodes at depth 10. Why are there fewer *different positions* than nodes?

# %% [markdown] tags=["ko"]
# ## 생각 키우기: 끝까지 볼 수 없는 트리
#
# 한 수마다 트리가 약 7배로 커지고, 게임은 42수까지 이어질 수 있습니다. 그래프는 깊이 6까지만 그렸습니다. 깊이 10의 노드 수를 어림해 봅시다. **서로 다른 국면**이 노드보다 적은 까닭은 무엇일까요?

# %%
gt.charts.growth(gt.FourInARow(), depth=6)

# %% [markdown] tags=["en", "teacher"]
# > Somewhat under 7¹⁰, which is about 280 million; tic-tac-toe's whole tree has 549,946 nodes. Different orders of the same moves reach one position, which the table of positions will use below.

# %% [markdown] tags=["ko", "teacher"]
# > 7¹⁰, 곧 약 2억 8천만 개보다 조금 적습니다. 틱택토는 트리 전체의 노드가 549,946개였습니다. 두는 순서가 달라도 같은 국면이 될 수 있으며, 뒤에 나오는 '본 국면 기억하기'가 이 점을 이용합니다.

# %% [markdown] tags=["en"]
# ### Score the lines
#
# The search must stop early and guess, with an **evaluation function**. Ours looks at the 69 lines of four cells in which a game can be won.

# %% [markdown] tags=["ko"]
# ### 줄마다 점수 매기기
#
# 탐색을 도중에 멈추고 **평가 함수**로 유불리를 어림해야 합니다. 우리 평가 함수는 돌 네 개를 이을 수 있는 69개의 줄을 살펴봅니다.

# %%
gt.exercise("four_in_a_row.lines")

# %% [markdown] tags=["en"]
# A line with only ● in it scores **plus**, and one with only ○ scores **minus**. A line with both is dead, and scores 0. The **weights** say what 1, 2 or 3 stones are worth.
#
# 1. Add a few stones. Before each one, predict whether the score will rise or fall.
# 2. Choose the board `42344372`, and press each of the three weight buttons. Does the engine play the same column?
# 3. Make a weight negative. What does the engine want now?

# %% [markdown] tags=["ko"]
# ●만 있는 줄은 점수를 **더하고**, ○만 있는 줄은 **뺍니다**. 두 돌이 섞인 줄은 누구도 완성할 수 없으므로 0점입니다. 돌이 1개, 2개, 3개인 줄에 각각 몇 점을 줄지 정한 것이 **가중치**입니다.
#
# 1. 돌을 몇 개 놓아 봅시다. 놓기 전에 평갓값이 오를지 내릴지 예상해 봅시다.
# 2. 국면 `42344372`를 고르고 가중치 단추 세 개를 차례로 눌러 봅시다. 엔진이 같은 열에 두나요?
# 3. 가중치 하나를 음수로 바꿔 봅시다. 엔진이 이제 무엇을 좋아하나요?

# %%
position = gt.FourInARow("4453")
gt.tune_weights(position)

# %% [markdown] tags=["en", "teacher"]
# > On that board the three sets of weights choose three different columns, with the same search: the evaluation is the program's whole opinion. The post scores 1, 2 and 3 stones as 1, 4 and 256, and doubles the four lines along the bottom row. A negative weight makes the engine avoid such lines, yet it still takes a win that it sees, as a win is ∞.
# >
# > **Usual mistakes:** reading a score from the side to move (it is always for MAX); taking the board's own score for the values under the columns, which are backed up from 4 moves ahead.

# %% [markdown] tags=["ko", "teacher"]
# > 이 국면에서는 탐색이 같은데도 세 가지 가중치가 서로 다른 열을 고릅니다. 프로그램의 판단은 모두 평가 함수에서 나옵니다. 블로그 글은 돌 1개, 2개, 3개에 1점, 4점, 256점을 주고 맨 아랫줄의 네 줄은 두 배로 칩니다. 가중치가 음수이면 엔진이 그런 줄을 피하지만, 승리는 ∞이므로 이기는 수가 보이면 놓치지 않습니다.
# >
# > **흔한 실수:** 점수를 둘 차례인 쪽의 것으로 읽음(언제나 MAX 기준), 지금 국면의 평갓값과 4수 앞에서 올라온 열 아래의 값을 혼동함.

# %% [markdown] tags=["en"]
# The search is the alpha-beta that you know. Only the leaves are new: they are estimates. Step through two moves of it, and find the first cut.

# %% [markdown] tags=["ko"]
# 탐색은 앞에서 배운 알파-베타 그대로이고, 잎에 어림값을 쓴다는 점만 다릅니다. 두 수 앞까지 한 단계씩 넘기며 처음으로 가지를 자르는 곳을 찾아봅시다.

# %%
gt.step_through(gt.alphabeta, position, depth=2)

# %% [markdown] tags=["en"]
# ### Deeper in the same time
#
# The post's program needed up to a minute for depth 9. In the chart, each grid line is 10 times the one below. How deep does each search get in a tenth of a second?

# %% [markdown] tags=["ko"]
# ### 같은 시간에 더 깊이
#
# 블로그 글의 프로그램은 깊이 9까지 보는 데 길게는 1분이 걸렸습니다. 그래프의 눈금은 한 칸마다 10배입니다. 세 탐색은 0.1초 동안 각각 몇 수 앞까지 내다보나요?

# %% tags=["nbval-ignore-output"]
gt.charts.depth_time(position)

# %% [markdown] tags=["en"]
# | Speed-up | The idea |
# |:--|:--|
# | `centre_first` | Good moves first mean more pruning, and the middle columns are often good |
# | `table` | Remember each position searched, in case another order of moves reaches it |
# | `deepening` | Search 1 move deep, then 2, then 3, and try the last search's best moves first |
# | `threats` | Take a win at once, and skip moves that lose at once |
#
# Change one `False` to `True` at a time, and run the cell again (Shift+Enter). What happens to the nodes? And to the value?

# %% [markdown] tags=["ko"]
# | 개선 방법 | 아이디어 |
# |:--|:--|
# | 가운데 열부터 `centre_first` | 좋은 수를 먼저 볼수록 많이 잘린다. 좋은 수는 가운데 열에 많다 |
# | 본 국면 기억하기 `table` | 다른 수순으로 같은 국면을 만나면 기억해 둔 결과를 쓴다 |
# | 반복 심화 `deepening` | 깊이를 1, 2, 3으로 늘려 가며, 앞 탐색에서 좋았던 수부터 본다 |
# | 위협 살피기 `threats` | 바로 이기는 수는 곧장 두고, 바로 지는 수는 건너뛴다 |
#
# `False`를 하나씩 `True`로 바꾸고 셀을 다시 실행해 봅시다(Shift+Enter). 노드 수는 어떻게 되나요? 값은 어떤가요?

# %% tags=["nbval-ignore-output"]
gt.analyse(position, depth=7, centre_first=False, table=False, deepening=False, threats=False)

# %%
gt.charts.speed_ups(position, depth=7)

# %% [markdown] tags=["en", "teacher"]
# > The nodes fall and the value stays: these change the work, never the result. Between equally good columns the choice may differ.
# >
# > **Ask:** "Deepening repeats every shallower search. How can it save work?" Those searches are small beside the last, and they improve its order. It also has a move ready whenever time runs out. Times vary between computers; counts of nodes do not.

# %% [markdown] tags=["ko", "teacher"]
# > 노드 수는 줄고 값은 그대로입니다. 이 방법들은 계산량만 바꿉니다. 다만 값이 같은 열이 여럿이면 고르는 열은 달라질 수 있습니다.
# >
# > **발문:** "반복 심화는 얕은 탐색을 모두 되풀이하는데 어떻게 계산이 줄까요?" 얕은 탐색은 마지막 탐색보다 훨씬 작고, 마지막 탐색의 순서를 좋게 해 줍니다. 시간이 언제 끝나도 둘 수가 준비되어 있다는 장점도 있습니다. 시간은 컴퓨터마다 다르지만 노드 수는 같습니다.

# %% [markdown] tags=["en"]
# ### The first moves
#
# Early in the game no win is in sight, and a short search has only small differences to go on. But there are few such positions, so each can be searched to the end of the game once, and the results saved: an **opening book**. Ours covers the first nine moves. After columns 4 and 5, does a short search (the first cell) choose the same column as the book (the second)? What does the book say of the short search's column? Which of the two is a proof?

# %% [markdown] tags=["ko"]
# ### 처음 몇 수
#
# 초반에는 승부가 보이지 않아, 얕은 탐색은 작은 점수 차이에 기댈 수밖에 없습니다. 하지만 초반 국면은 몇 개 되지 않으므로 게임 끝까지 한 번 탐색해 그 결과를 저장해 두면 됩니다. 이것이 **오프닝 북**입니다. 우리 오프닝 북에는 처음 아홉 수가 들어 있습니다. 4열, 5열에 둔 다음, 얕은 탐색(첫째 셀)과 오프닝 북(둘째 셀)이 같은 열을 고르나요? 얕은 탐색이 고른 열을 오프닝 북은 어떻게 평가하나요? 둘 중 증명된 결과는 어느 쪽인가요?

# %%
opening = gt.FourInARow("45")
gt.best_move(opening, depth=4)

# %%
gt.analyse(opening, book=True)

# %% [markdown] tags=["en", "teacher"]
# > They differ. The short search ends in estimates, and its column 5 turns a win into a draw. The book is a proof: only columns 1 and 2 win, so here "play near the centre" misleads. Its results come from BitBully, Markus Thill's solver, which allows for every reply to the end of the game. Try `gt.FourInARow()` too: with perfect play the centre wins, columns 3 and 5 draw, and the others lose. After the book's nine moves our engine must estimate again, so it can still be beaten.

# %% [markdown] tags=["ko", "teacher"]
# > 서로 다른 열을 고릅니다. 얕은 탐색은 어림값에서 끝나며, 그렇게 고른 5열은 이길 판을 무승부로 만듭니다. 오프닝 북은 증명된 결과입니다. 이기는 수는 1열과 2열뿐이어서, 여기서는 '가운데 쪽이 좋다'는 요령이 통하지 않습니다. 이 결과는 Markus Thill의 풀이 프로그램 BitBully로 게임 끝까지 상대의 모든 수를 따져 얻은 것입니다. `gt.FourInARow()`도 넣어 보게 합니다. 둘 다 완벽하게 두면 첫 수가 가운데일 때 이기고, 3열과 5열이면 비기고, 나머지는 집니다. 오프닝 북의 아홉 수가 지나면 우리 엔진도 다시 어림해야 하므로 질 수 있습니다.

# %% [markdown] tags=["en"]
# ## Apply: enter the tournament
#
# Every entry gets the same search, 4 moves deep, so only the evaluation differs. Set your own weights here. Change one at a time, and have a reason.

# %% [markdown] tags=["ko"]
# ## 생각 펼치기: 대회에 나가기
#
# 모든 참가자가 똑같이 4수 앞까지 탐색하므로 승부는 평가 함수에서 갈립니다. 나만의 가중치를 정해 봅시다. 까닭을 생각하며 한 번에 하나씩 바꿉니다.

# %%
tuner = gt.tune_weights(gt.FourInARow("42344372"))
tuner

# %% [markdown] tags=["en"]
# Play a few moves against your own weights, and press **Why that move?** Does it favour the lines that you meant it to? The opponent has the weights from when this cell last ran, so after moving a slider, run **this cell alone** (Shift+Enter).

# %% [markdown] tags=["ko"]
# 내 가중치와 몇 수 겨뤄 보고 **왜 그 수를 두었을까?** 단추를 눌러 봅시다. 내가 의도한 줄을 높이 평가하나요? 상대는 이 셀을 실행한 때의 가중치를 쓰므로, 슬라이더를 움직인 뒤에는 **이 셀만** 다시 실행하세요(Shift+Enter).

# %%
gt.play(gt.FourInARow(), opponent=tuner.weights)

# %% [markdown] tags=["en"]
# Type your name between the quotation marks, and run **this cell alone** (Shift+Enter). It saves the weights that the sliders show as your entry.

# %% [markdown] tags=["ko"]
# 따옴표 사이에 자기 이름을 쓰고 **이 셀만** 실행하세요(Shift+Enter). 지금 슬라이더에 보이는 가중치가 참가 파일로 저장됩니다.

# %%
gt.write_entry("", tuner.weights)

# %% [markdown] tags=["en"]
# Now practise against the post's weights and the equal ones. Replay a game that you lost: where did it go wrong? Move a slider, save again, and play again. When you are content, hand in the file with your name: from the `entries` folder, or on a web page with the **Download** button above.

# %% [markdown] tags=["ko"]
# 블로그 글의 가중치(post), 모두 같은 가중치(equal)와 연습 경기를 해 봅시다. 진 대국을 다시 보며 어디서 잘못되었는지 찾아봅시다. 슬라이더를 고치고, 다시 저장하고, 다시 겨룹니다. 마음에 들면 자기 이름의 파일을 제출하세요. `entries` 폴더에 있고, 웹 페이지에서는 위의 **내려받기** 단추로 받습니다.

# %% tags=["nbval-ignore-output"]
gt.write_entry("post", gt.LineWeights.post())
gt.write_entry("equal", gt.LineWeights(one=1, two=1, three=1))
gt.tournament("entries")

# %% [markdown] tags=["en", "teacher"]
# > **The class tournament.** Put everyone's file in one folder, say `class`, and run `results = gt.tournament("class")` and then `results` in a new cell; `results.save()` writes it as one web page. In a terminal, `gametree tournament class` does both. Allow a minute for thirty entries from the sliders, and five for thirty functions. An entry that fails forfeits, with its reason and line.
# >
# > **This is not a sandbox.** An entry is a program that runs with your rights, so read any that is more than a line of weights. A student without Python can give you the `gt.LineWeights(…)` line under the sliders, for `gt.write_entry`.
# >
# > **Ask:** "You won the practice 5–3. Are your weights better?" Eight games prove little: try `gt.tournament("entries", seed=2)`, or `openings=20`. Doubling all three stone weights changes no move, since only their ratios matter. The sliders are saved with the answers, and earlier entries are kept in `entries/earlier`.

# %% [markdown] tags=["ko", "teacher"]
# > **학급 대회.** 걷은 파일을 한 폴더(예: `class`)에 모으고, 새 셀에서 `results = gt.tournament("class")`와 `results`를 차례로 실행합니다. `results.save()`는 결과를 웹 페이지 한 장으로 저장합니다. 터미널에서는 `gametree tournament class` 하나로 됩니다. 30명 기준으로 슬라이더로 만든 파일은 1분, 직접 짠 함수는 5분쯤 잡으세요. 오류가 난 참가자는 몰수패가 되고, 까닭과 줄 번호가 표시됩니다.
# >
# > **샌드박스가 아닙니다.** 참가 파일은 선생님의 권한으로 실행되는 프로그램이므로, 가중치 한 줄보다 긴 파일은 먼저 읽어 보세요. 파이썬을 쓸 수 없는 학생에게는 슬라이더 아래의 `gt.LineWeights(…)` 줄을 받아 `gt.write_entry`에 넣으면 됩니다.
# >
# > **발문:** "연습에서 5 대 3으로 이겼다면 내 가중치가 더 좋은 걸까요?" 여덟 판으로는 알기 어렵습니다. `gt.tournament("entries", seed=2)`나 `openings=20`으로 확인하게 합니다. 돌 1개, 2개, 3개의 가중치는 비율만 중요하므로 모두 두 배로 해도 두는 수는 같습니다. 슬라이더의 값은 답안과 함께 저장되고, 이전 참가 파일은 `entries/earlier`에 남아 있습니다.

# %% [markdown] tags=["en"]
# ## Reflect: what can a search promise?
#
# The post claims that a search's prediction is worthless once the opponent plays an unexpected move. Test it. In this position a complete search shows that ● wins. You are ○: be as unexpected as you like. Can you escape?

# %% [markdown] tags=["ko"]
# ## 생각 다지기: 탐색은 무엇을 보장할까?
#
# 블로그 글은 상대가 예상 밖의 수를 두면 탐색의 예측이 쓸모없어진다고 말합니다. 정말 그런지 실험해 봅시다. 아래 국면을 끝까지 탐색하면 ●가 이깁니다. 여러분이 ○를 맡아 얼마든지 엉뚱하게 두어 봅시다. 패배를 피할 수 있나요?

# %%
gt.play(gt.FourInARow("43423244332"), opponent="hard")

# %%
gt.exercise("four_in_a_row.guarantee")

# %% [markdown] tags=["en", "teacher"]
# > Nobody escapes. An exact value allows for every reply, so it is a guarantee: a deviation leaves the win as it was, or brings it sooner. Here is the solver's result after each of ○'s seven moves, where `value=1` is a win for ● and `plies` counts the moves left.

# %% [markdown] tags=["ko", "teacher"]
# > 아무도 피하지 못합니다. 정확한 값은 상대의 모든 수를 따진 보장이어서, 상대가 다르게 두면 승리가 그대로이거나 더 빨라질 뿐입니다. 아래는 ○의 일곱 가지 수를 각각 끝까지 푼 결과입니다. `value=1`은 ●의 승리, `plies`는 남은 수입니다.

# %% tags=["teacher"]
lost = gt.FourInARow("43423244332")
for column in lost.moves():
    print(column, gt.solve(lost.play(column)))

# %% [markdown] tags=["en"]
# ### The horizon
#
# What *can* be wrong is the estimate where the search stops. Who do you think is ahead here? Decide, then see what the engine says at each depth.

# %% [markdown] tags=["ko"]
# ### 수평선 너머
#
# 틀릴 수 있는 것은 탐색을 멈춘 곳의 **어림값**입니다. 이 국면에서는 누가 유리해 보이나요? 먼저 판단한 다음, 엔진이 깊이마다 어떻게 보는지 확인해 봅시다.

# %%
hopeful = gt.FourInARow("4444466122236625")
hopeful

# %%
gt.charts.horizon(hopeful)

# %% [markdown] tags=["en"]
# The game was lost all along, but the shallow searches could not see that far. Being misled by what lies just past the depth limit is called the **horizon effect**.

# %% [markdown] tags=["ko"]
# 처음부터 진 국면이었지만 얕은 탐색은 거기까지 보지 못했습니다. 이렇게 깊이 제한 바로 너머의 일을 보지 못해 잘못 판단하는 것을 **수평선 효과**라고 합니다.

# %%
gt.exercise("four_in_a_row.horizon")

# %% [markdown] tags=["en", "teacher"]
# > Up to depth 5 the engine never puts ● behind; at depth 6 it sees that ○ can force a win. The zigzag is a small horizon effect too: whoever moved last has one more stone counted.
# >
# > **Usual mistake:** blaming the pruning. At the same depth, alpha-beta gives exactly minimax's value. **Ask:** "Would depth 6 cure it?" Here, yes; elsewhere the horizon has only moved.

# %% [markdown] tags=["ko", "teacher"]
# > 깊이 5까지는 엔진이 ●를 한 번도 불리하게 보지 않다가, 깊이 6에서야 ○의 필승을 봅니다. 값이 오르내리는 것도 작은 수평선 효과입니다. 마지막에 둔 쪽의 돌이 하나 더 계산되기 때문입니다.
# >
# > **흔한 오개념:** 가지치기 탓이라고 생각함. 깊이가 같으면 알파-베타의 값은 미니맥스와 똑같습니다. **발문:** "깊이를 6으로 늘리면 해결될까요?" 이 국면에서는 그렇지만, 수평선이 조금 멀어질 뿐 없어지지는 않습니다.

# %%
gt.exercise("four_in_a_row.reflect")

# %% [markdown] tags=["en", "teacher"]
# > **Model answer.** I gave lines of three far more than lines of two, because they force a reply. It beat the equal weights but drew level with the post's. In a lost game it valued a threat high up that could never be played, so next I would favour low threats, and compare both versions over more openings.
# >
# > **Rubric.** One point each: what is rewarded, with a reason; results from play as evidence; a change that can be tested. Do not mark the tournament rank, which is partly luck.

# %% [markdown] tags=["ko", "teacher"]
# > **예시 답안.** 돌 세 개짜리 줄은 상대가 막을 수밖에 없으므로 두 개짜리보다 훨씬 큰 점수를 주었습니다. 모두 같은 가중치는 이겼지만 블로그 글의 가중치와는 비슷했습니다. 진 대국에서는 둘 수도 없는 높은 곳의 위협을 좋게 보았습니다. 다음에는 낮은 곳의 위협에 점수를 더 주고, 시작 국면을 늘려 두 가지를 비교하겠습니다.
# >
# > **채점 기준.** 각 1점: 무엇에 점수를 주는지와 그 까닭, 대국 결과를 근거로 듦, 시험해 볼 수 있는 개선 방법. 대회 순위에는 운도 작용하므로 점수에 넣지 않습니다.

# %% [markdown] tags=["en"]
# ## Extension: write it yourself (Python)
#
# An evaluation takes a position and returns a number, larger when ● is better off. `position.cell(column, row)` is `"X"` for ●, `"O"` for ○, or `"."`, counting from 1 at the bottom left. This one counts only the middle column. Improve it.

# %% [markdown] tags=["ko"]
# ## 심화: 직접 만들기(파이썬)
#
# 평가 함수는 국면을 받아, ●가 유리할수록 큰 수를 돌려줍니다. `position.cell(열, 행)`은 ●면 `"X"`, ○면 `"O"`, 빈칸이면 `"."`이고, 열과 행은 왼쪽 아래에서 1부터 셉니다. 아래 함수는 가운데 열의 돌만 셉니다. 더 좋게 고쳐 봅시다.


# %% tags=["student"]
def evaluate(position):
    middle = [position.cell(4, row) for row in range(1, 7)]
    return middle.count("X") - middle.count("O")


evaluate(position)

# %% tags=["teacher"]
weights = gt.LineWeights()


def evaluate(position):
    total = 0
    for cells, score in weights.lines(position):
        total += score
        if abs(score) == weights.three:
            row = next(row for column, row in cells if position.cell(column, row) == ".")
            if row % 2 == (1 if score > 0 else 0):
                total += 2 * score
    return total


evaluate(position)

# %% [markdown] tags=["en", "teacher"]
# > This one triples a line of three whose gap is in an odd row for ●, or an even row for ○. As the board fills, those are the cells that each side tends to get. **Usual mistake:** scoring for oneself or for the side to move, rather than for MAX.

# %% [markdown] tags=["ko", "teacher"]
# > 이 함수는 돌 세 개짜리 줄의 빈칸이 ●에게는 홀수 행, ○에게는 짝수 행에 있을 때 점수를 세 배로 줍니다. 판이 차 갈수록 그런 칸이 그쪽 차례에 돌아오기 쉽기 때문입니다. **흔한 실수:** MAX가 아니라 자기 쪽이나 둘 차례인 쪽을 기준으로 점수를 매김.

# %% [markdown] tags=["en"]
# Save it under your name, and run the practice tournament again. To pick the moves yourself instead, write `choose(position)`, which returns a column within one second, and save it with `choose=choose`.

# %% [markdown] tags=["ko"]
# 자기 이름으로 저장하고 연습 경기를 다시 실행해 봅시다. 둘 수를 직접 고르고 싶다면 1초 안에 열 번호를 돌려주는 `choose(position)` 함수를 만들고 `choose=choose`로 저장하세요.

# %%
gt.write_entry("", evaluate)
