"""Putting what an examination found into words and pictures."""

from gametree.course.checking import diagnosis, pruning
from gametree.course.checking.edits import Edit
from gametree.course.checking.examination import Examination
from gametree.course.checking.rules import Breach
from gametree.course.checking.scales import SMALL_SCORE
from gametree.course.checking.source import Definition
from gametree.course.checking.trials import UNCHECKED, WRONG, Run
from gametree.course.checking.verdict import Verdict
from gametree.course.questions.mistakes import MISTAKES
from gametree.course.questions.question import Data
from gametree.games import Position, odds_at, side_at
from gametree.language import number_text, quoted, say
from gametree.search import ALPHA_BETAS, minimax
from gametree.tracing import Trace
from gametree.tracing.failures import failure_sentence, line_number

# The usual advice for these is for work by hand.
_REWORDED = ("past_win", "wrong_side", "bound_as_exact", "best_leaf")


def where(position: Position) -> dict[str, str]:
    """The blanks that name a position in a sentence."""
    return {"position": str(position), "side": say(f"checking.side_{side_at(position)}")}


def broke(trace: Trace, mistake: str) -> Verdict:
    """For a run that gave no result."""
    sentences = [
        say("checking.broke", name=trace.name, **where(trace.position)),
        failure_sentence(trace),
    ]
    if mistake in ("past_win", "position_overwritten", "keeps_state"):
        sentences.append(_advice(mistake))
    return Verdict(mistake, sentences, trace.position, trace, len(trace.steps))


def passed(examination: Examination) -> Verdict:
    trials = list(examination.trials.values())
    first = trials[0]
    what = "values" if first.move is UNCHECKED else "both" if first.wants_value else "moves"
    said = [say(f"checking.{what}_right", count=len(trials)), *_style(examination, first)]
    for trial in [each for each in trials if each.picks_nothing and not odds_at(each.position)][:1]:
        said.append(say("checking.picks_nothing", **where(trial.position)))
    if first.trace.has_called(minimax) and not first.trace.is_textbook:
        said.append(say("checking.asks_ours"))
    if examination.is_for_trees_only:
        said.append(say("checking.trees_only"))
    if examination.unlimited:
        said.append(say("checking.depth_unused"))
    on_cuts = examination.on_cuts
    headline = "passed"
    if examination.judges_cuts:
        said.append(say(f"checking.like_{pruning.convention(on_cuts)}"))
    elif examination.runner.like in ALPHA_BETAS:
        headline = "values_passed"
    said.insert(0, say(f"checking.{headline}", name=first.trace.name))
    return Verdict(None, said, _watched=(on_cuts or trials)[0].trace)


def failed(examination: Examination, trial: Run) -> Verdict:
    """The verdict on a run that has a fault."""
    trace = trial.trace
    fault = str(examination.fault_in(trial))
    if fault == "misses_cuts":
        needless = pruning.needless_leaves(trial)
        mistake = pruning.pruning_mistake(examination.on_cuts)
        numbers = ", ".join(number_text(trace.positions[path].score()) for path in needless)
        said = [
            say("checking.reads_too_much", name=trace.name),
            say("checking.could_skip", numbers=numbers, **where(trace.position)),
        ]
        step = [each.path for each in trace.steps].index(needless[0])
    elif fault in ("depth_off_by_one", "ignores_depth"):
        mistake = fault
        said = [say("checking.looks_ahead", name=trace.name, reached=trace.depth, **trial.limits)]
        step = [len(each.path) for each in trace.steps].index(trace.depth)
    elif fault not in WRONG:
        return broke(trace, "keeps_state" if trial.after else diagnosis.of_error(trial, fault))
    elif trial.after:
        mistake = "keeps_state"
        said = [_wrong_result_sentence(trial), say("checking.only_after", **where(trial.after))]
        step = len(trace.steps)
    else:
        breach = Breach(examination.candidate, trial)
        if fault == "wrong_value":
            mistake = diagnosis.of_wrong_value(examination.candidate, trial, breach)
        else:
            mistake = diagnosis.of_wrong_move(examination.candidate, trial)
        said = [
            _wrong_result_sentence(trial),
            breach.sentence() if trace.is_followed else say("checking.steps_unseen"),
        ]
        step = breach.number
    if mistake not in WRONG:
        said.append(_advice(mistake))
    return Verdict(mistake, said + _style(examination, trial), trace.position, trace, step)


def _style(examination: Examination, trial: Run) -> list[str]:
    """How the function was called and read, where that is not plain."""
    scale = examination.candidate.scale
    said = []
    if trial.trace.call:
        said.append(say("narration.called", call=trial.trace.call))
    if scale.is_movers:
        said.append(say("checking.for_mover"))
    if scale.is_own:
        said.append(say("checking.own_scale", win=scale.number(1, 1, "max"), most=SMALL_SCORE))
    return said


def _wrong_result_sentence(trial: Run) -> str:
    blanks = {"name": trial.trace.name, "truth": trial.truth, **where(trial.position)}
    if trial.fault == "wrong_value":
        return say("checking.gives", value=trial.value, **blanks)
    best = next(move for move, worth in trial.worth.items() if worth == trial.truth)
    if trial.picks_nothing:
        return say("checking.gives_no_move", move=quoted(repr(trial.move)), best=best, **blanks)
    worth = trial.worth[trial.move]
    return say("checking.picks", move=trial.move, worth=worth, best=best, **blanks)


def blame(definition: Definition, edit: Edit) -> Data:
    """The line at fault, as verdict.js takes it."""
    number = line_number((definition.file, definition.first + edit.row))
    code = definition.text.split("\n")
    question = say(f"verdict.ask_{edit.question}")
    return {
        "line": code[edit.row].strip(),
        "says": say("verdict.blame", line=number, question=question),
        "code": code,
        "number": number,
        **edit._asdict(),
    }


def _advice(mistake: str) -> str:
    is_usual = mistake in MISTAKES and mistake not in _REWORDED
    return say(f"{'mistakes' if is_usual else 'checking'}.{mistake}")
