# %% [markdown] tags=["en"]
# # Class kit
#
# Print worksheets, mark answers, make offline lessons, serve the class and run the tournament, all from here. You need no Python: change only the numbers and the text between quotation marks, then press **Shift+Enter** to run the cell. **Run ▸ Run All Cells** is safe at any time, as nothing here replaces a key or marks that you already have.
#
# Files are read from, and written to, the folder that holds this notebook. To bring a file in, drag it onto the file list on the left. To take one out, right-click it and choose **Download**.
#
# Run this cell first. For sheets and reports in Korean, change `en` to `ko`.

# %% [markdown] tags=["ko"]
# # 수업 도구
#
# 활동지 인쇄, 채점, 오프라인 수업 만들기, 교실 주소 열기, 학급 대회를 모두 여기에서 합니다. 파이썬을 몰라도 됩니다. 숫자와 따옴표 안의 글자만 바꾸고 **Shift+Enter**로 셀을 실행하세요. 이미 만든 정답지나 채점 결과를 덮어쓰지 않으므로 **실행 ▸ 모든 셀 실행**은 언제 눌러도 안전합니다.
#
# 파일은 이 노트북이 있는 폴더에서 읽고 그곳에 저장합니다. 파일을 가져오려면 왼쪽 파일 목록에 끌어다 놓고, 꺼내려면 마우스 오른쪽 버튼으로 눌러 **다운로드**를 고릅니다.
#
# 아래 셀을 가장 먼저 실행하세요. 활동지와 보고서를 영어로 만들려면 `ko`를 `en`으로 바꿉니다.

# %%
from shutil import make_archive

from IPython.display import display

import gametree as gt

gt.set_language("en")

# %% [markdown] tags=["en"]
# ## 1. Your class
#
# Paste your list between the two `"""`, in place of the example. Two columns copied from a spreadsheet will do, and so will names alone, one to a line.
#
# Or replace the whole cell with `roster = r"my class.xlsx"` to name a file (.xlsx or CSV), or with `roster = 4` for four unnamed versions.

# %% [markdown] tags=["ko"]
# ## 1. 우리 반 명단
#
# 예시를 지우고 `"""`와 `"""` 사이에 명단을 붙여 넣으세요. 엑셀에서 학번과 이름 두 열을 복사해도 되고, 이름만 한 줄에 한 명씩 적어도 됩니다.
#
# 파일(.xlsx, CSV)을 쓰려면 셀 전체를 `roster = r"2학년 3반.xlsx"`처럼 바꾸고, 이름 없이 네 가지 유형만 만들려면 `roster = 4`로 바꿉니다.

# %% tags=["en"]
roster = """
Number, Name
01, Student A
02, Student B
03, Student C
"""

# %% tags=["ko"]
roster = """
학번, 이름
20301, 학생01
20302, 학생02
20303, 학생03
"""

# %% [markdown] tags=["en"]
# ## 2. Worksheets and the key
#
# Each student gets their own, equally hard, trees and boards. **Change `folder` for each class and lesson**, to a name such as `"3B/minimax"`. Once the class has had a room in `3B` (step 5), all that you put in that folder shares its record.
#
# | Value | Choices |
# |:--|:--|
# | `lesson` | 1 strategy · 2 game trees · 3 minimax · 4 alpha-beta · 5 Monte Carlo · 6 four in a row · `"one_period"` the one-period lesson |
# | `level` | 1 (easier), 2, 3 (harder) |
# | `paper` | `"A4"`, `"Letter"` |
# | `tree` | A tree of your own that everyone gets as well, such as `"[[3,5],[2,9]]"` |
# | `convention` | For lesson 4: `"alphabeta"` as in the lessons, or `"alphabeta_soft"`, `"alphabeta_strict"`, `"alphabeta_shallow"` |
# | `compact` | `True` saves paper, by leaving out the explanations and activities |
# | `replace` | `True` allows a change that takes a student or a question from this folder's key. The old key is kept |

# %% [markdown] tags=["ko"]
# ## 2. 활동지와 정답지
#
# 학생마다 난이도는 같고 내용은 다른 트리와 판을 받습니다. **`folder`는 학급과 차시마다** `"3반/미니맥스"`처럼 **다른 이름으로 바꾸세요.** 5번에서 `3반` 폴더로 수업한 적이 있으면 그 안의 과제는 모두 그 학급 기록을 함께 씁니다.
#
# | 값 | 고를 수 있는 것 |
# |:--|:--|
# | `lesson` | 1 전략 · 2 게임 트리 · 3 미니맥스 · 4 알파-베타 · 5 몬테카를로 · 6 사목 · `"one_period"` 한 차시 수업 |
# | `level` | 1(쉬움), 2, 3(어려움) |
# | `paper` | `"A4"`, `"Letter"` |
# | `tree` | 모든 학생에게 똑같이 더 낼 트리. 예: `"[[3,5],[2,9]]"` |
# | `convention` | 4차시의 가지치기 규칙. 수업과 같은 `"alphabeta"`, 또는 `"alphabeta_soft"`, `"alphabeta_strict"`, `"alphabeta_shallow"` |
# | `compact` | `True`이면 설명과 활동을 빼고 작게 인쇄해 종이를 아낍니다 |
# | `replace` | `True`이면 이 폴더의 학생을 빼거나 문제를 바꿀 수 있습니다. 이전 정답 파일은 따로 남습니다 |

# %%
folder = "example"
lesson = 4
level = 2
paper = "A4"
tree = ""
convention = "alphabeta"
compact = False
replace = False

options = {"level": level, "tree": tree, "convention": convention, "compact": compact}
display(gt.make_sheets(roster, lesson, folder, paper=paper, replace=replace, **options))
display(gt.export(lesson, f"{folder}/teacher/plan.pdf", replace=True))
zipped = make_archive(f"{folder}/handout", "zip", f"{folder}/handout")

# %% [markdown] tags=["en"]
# Print `sheets.pdf` on both sides, or give each student their file from `pages`, which opens with a double click. Students may see everything in `handout`, which `handout.zip` holds for downloading. Keep `teacher` to yourself: `plan.pdf` there is the lesson plan.
#
# **A late joiner, or a misspelt name?** Change the list and run both cells again; if it is unclear who is who, you are asked. Nobody else's sheet changes, and `added.pdf` has just the new one.
#
# ### An exam of your own
#
# Edit the questions and run the cell to see one student's paper. `like` gives each student their own, equally hard, version of one of the lessons' exercises. When it is right, type a new folder's name after `exam`, and use that name as `folder` in step 3.

# %% [markdown] tags=["ko"]
# `sheets.pdf`를 양면으로 인쇄하거나, `pages` 폴더의 파일을 학생마다 나누어 주세요(두 번 누르면 열립니다). `handout` 폴더는 학생에게 보여도 되지만 `teacher` 폴더는 선생님만 보세요. 한꺼번에 내려받으려면 `handout.zip`을 쓰고, 지도안은 `teacher`의 `plan.pdf`입니다.
#
# **전입생이 왔거나 이름이 틀렸을 때는** 명단을 고치고 두 셀을 다시 실행하세요. 누가 누구인지 분명하지 않으면 셀 아래에서 물어봅니다. 다른 학생의 활동지는 그대로이고, 새 학생 것만 `added.pdf`로 나옵니다.
#
# ### 직접 만드는 시험
#
# 문항을 고치고 셀을 실행하면 시험지 한 부를 미리 볼 수 있습니다. `like`는 수업에 나온 문제와 난이도가 같은 문제를 학생마다 다르게 냅니다. 다 되었으면 `exam`에 새 폴더 이름을 적고, 3번의 `folder`에도 그 이름을 쓰세요.

# %% tags=["en"]
questions = """
title = "Mid-term"

[[question]]
kind = "back_up"
tree = "[[3,12,8],[2,4,6],[14,5,2]]"
points = 4

[[question]]
like = "alpha_beta.prune2"
points = 10

[[question]]
kind = "choice"
prompt = "Can pruning change the root's value?"
options = ["Yes", "No"]
answer = 2
points = 2

[[question]]
kind = "text"
prompt = "Why does the order of moves matter?"
points = 4
"""
gt.preview_exam(questions, paper)

# %% tags=["ko"]
questions = """
title = "중간고사"

[[question]]
kind = "back_up"
tree = "[[3,12,8],[2,4,6],[14,5,2]]"
points = 4

[[question]]
like = "alpha_beta.prune2"
points = 10

[[question]]
kind = "choice"
prompt = "가지치기를 하면 루트의 값이 달라질 수 있는가?"
options = ["있다", "없다"]
answer = 2
points = 2

[[question]]
kind = "text"
prompt = "수를 살펴보는 순서가 중요한 까닭을 쓰시오."
points = 4
"""
gt.preview_exam(questions, paper)

# %%
exam = ""

if exam:
    display(gt.make_sheets(roster, questions, exam, exam=True, paper=paper, replace=replace))

# %% [markdown] tags=["en"]
# ## 3. Marking
#
# Students hand in a file that ends in `.answers.json`, from a worksheet page or from a lesson. Bring in the zip that your learning platform downloads, or put the files in a folder, and type its name after `handins`. Nothing is marked while that is empty.
#
# `folder` is the one from step 2. For answers from a lesson, when you made no worksheets, make it `""`. Give `marks` its own name for each class and piece of work. For paper alone, type the marks into `teacher/marks.xlsx`.

# %% [markdown] tags=["ko"]
# ## 3. 채점
#
# 학생은 활동지 페이지나 수업 노트북에서 만든 `.answers.json` 파일을 제출합니다. 학습 플랫폼에서 내려받은 zip 파일을 가져오거나 답안을 한 폴더에 모은 뒤, 그 이름을 `handins`에 적으세요. 비워 두면 채점하지 않습니다.
#
# `folder`에는 2번에서 쓴 이름을 적습니다. 활동지 없이 수업 노트북의 답안만 채점할 때는 `""`로 비웁니다. `marks`는 학급과 과제마다 다른 이름으로 하세요. 모두 종이로 냈다면 `teacher/marks.xlsx`에 점수를 적습니다.

# %%
folder = "example"
handins = r''
marks = "marks.xlsx"

if handins:
    display(gt.mark(folder, handins, marks, paper=paper))

# %% [markdown] tags=["en"]
# The workbook is a form: type in the marks for written answers and for paper, corrections, and `absent` under Status. Marking again reads all of that into the class's record, moves the old file to `earlier`, and brings the slips up to date. The report shows who is missing, the commonest mistakes and a tree to teach again with.
#
# For one table of the term, type the class's folder after `workbooks`, such as `"3B"`; or `"marks*.xlsx"`, for all the workbooks that begin so.

# %% [markdown] tags=["ko"]
# 서술형과 종이 답안의 점수, 고칠 점수, 상태 칸의 `결석`은 엑셀 파일에 바로 적으세요. 다시 채점하면 적은 내용을 학급 기록에 넣고 이전 파일은 `earlier` 폴더로 옮기며, 학생에게 돌려줄 쪽지에도 반영합니다. 학급 보고서는 미제출 학생, 자주 한 실수, 다시 짚어 볼 트리를 보여 줍니다.
#
# 학기 성적표를 만들려면 `workbooks`에 `"3반"`처럼 학급 폴더를 적으세요. `"marks*.xlsx"`라고 적으면 그렇게 시작하는 채점표를 모두 모읍니다.

# %%
workbooks = r''

if workbooks:
    display(gt.gradebook(workbooks, "gradebook.xlsx", replace=replace))

# %% [markdown] tags=["en"]
# ## 4. Lessons for PCs that allow no install
#
# Each lesson becomes one web page with Python inside it, and needs no install and no network. Type a folder's name after `pages`, such as `"offline"`, and allow a minute. Copy that whole folder (or download the zip beside it) to a shared drive, and have students open `index.html`.

# %% [markdown] tags=["ko"]
# ## 4. 설치할 수 없는 PC에서 수업하기
#
# 수업마다 파이썬이 들어 있는 웹 페이지를 만듭니다. 설치도 인터넷도 필요 없습니다. `pages`에 `"offline"`처럼 폴더 이름을 적고 실행한 뒤 1분쯤 기다리세요. 그 폴더를 통째로(또는 옆에 생긴 zip 파일을 풀어) 공유 폴더에 복사하고 학생들에게 `index.html`을 열게 합니다.

# %%
pages = ""

if pages:
    display(gt.export("all", pages))
    zipped = make_archive(f"{pages}-pages", "zip", pages)

# %% [markdown] tags=["en"]
# ## 5. One address for the room
#
# Students open one address on any device, their work is saved here as they go, and you see who is stuck. Type a folder's name after `room`, such as `"3B"`, and use the same one each time for that class. Name a folder from step 2 to serve that worksheet instead. Print the students' sign-in cards from your page, under **Students**.
#
# **This opens your computer to the school's network**, over plain HTTP, until you shut this notebook down. If the firewall asks, allow Python on private networks.

# %% [markdown] tags=["ko"]
# ## 5. 주소 하나로 수업하기
#
# 학생은 어느 기기에서나 주소 하나로 들어오고, 답은 이 컴퓨터에 바로 저장되며, 누가 어디서 막혔는지 보입니다. `room`에 `"3반"`처럼 폴더 이름을 적고, 같은 학급에는 늘 같은 이름을 쓰세요. 2번의 폴더 이름을 적으면 그 활동지를 엽니다. 학생의 로그인 카드는 교사용 페이지의 **학생 관리**에서 인쇄합니다.
#
# 이 노트북을 끌 때까지 **학교 네트워크에서 이 컴퓨터에 접속할 수 있게 됩니다**(암호화하지 않은 HTTP). 방화벽이 물으면 개인 네트워크에서 파이썬을 허용하세요.

# %%
room = ""

if room:
    display(gt.serve(roster, room))

# %% [markdown] tags=["en"]
# ## 6. The tournament
#
# In lesson 6 each student saves an entry, a `.py` file. Put them in one folder or zip, and type its name after `entries`. From a room they are already in one, such as `"3B/entries"`.
#
# Each entry runs in a sandbox. It can use gametree and Python's standard library, but cannot reach your files, the network or another entry. One that loops or crashes forfeits, and the rest play on.

# %% [markdown] tags=["ko"]
# ## 6. 학급 대회
#
# 6차시에 학생마다 참가 파일(`.py`)을 저장합니다. 한 폴더나 zip 파일에 모은 뒤 그 이름을 `entries`에 적으세요. 5번으로 수업했다면 `"3반/entries"`에 이미 모여 있습니다.
#
# 참가 파일은 하나씩 격리된 공간에서 실행됩니다. gametree와 파이썬 표준 라이브러리는 쓸 수 있지만, 선생님의 파일이나 네트워크, 다른 참가 파일에는 접근할 수 없습니다. 끝나지 않거나 오류가 나는 프로그램은 몰수패가 되고, 나머지는 계속 겨룹니다.

# %%
entries = r''

if entries:
    display(gt.tournament(entries))
