"""What the interviewer hopes to hear in a stage, and what it would challenge."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.frames import frames
from wordladder_tui.lesson.script import (
    APPROACH,
    CODE,
    CODE_REVIEW,
    COMPLEXITY,
    FOLLOW_UP,
    RESTATE,
    Line,
    Stage,
)
from wordladder_tui.lesson.walkthrough import facts_about
from wordladder_tui.listening.challenges import Challenge, challenge_from_facts
from wordladder_tui.listening.edge_answers import EdgeAnswers
from wordladder_tui.listening.points import (
    LONGEST_ANSWER,
    Listening,
    part_made,
    point_made,
    wrong_claims,
)
from wordladder_tui.listening.rubric_files import PointEntry, rubric_file
from wordladder_tui.meaning.assertions import Assertions, Kind, assertions_in
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.meaning.facts import ROLES, Way
from wordladder_tui.meaning.gists import Speech
from wordladder_tui.meaning.methods import BRUTE_FORCE, methods_chosen
from wordladder_tui.problems.problem import Problem

RETELLING = "retelling"
"""In place of a stage: the main points of them all."""
_RETOLD = ("task", "brute-force", "bottleneck", "key-idea", "use-to", "time", "space")
_ALSO_HOLDS = {APPROACH: ("changes",)}
_ABOUT_LINES = (CODE, CODE_REVIEW)
"""Stages in which a cost may be that of one line or one round of a loop."""
_NEVER_ASKED_TWICE = (RESTATE, APPROACH, COMPLEXITY)
"""Stages whose points count wherever they are made. A recap, say, does not."""


@dataclass(frozen=True)
class Expectation:
    line: Line
    entry: PointEntry
    probes: tuple[Phrase, ...]
    """Questions that lead to the point, the smaller one last. With none it is never asked for."""
    rest: Phrase | None
    """Asks for what is left, once a part has been said."""
    help: Phrase | None
    """Gives the point away. None where the app does not know it."""
    deeper: str | None
    """The id of the line to ask for after a good answer."""


class Rubric:
    def __init__(
        self,
        problem: Problem,
        script: Mapping[str, Stage],
        stage: str,
        ways: Sequence[Way] = (),
        partly: Mapping[str, str] = {},
    ) -> None:
        """`ways` are those that the learner follows, and `partly` the points that they began."""
        self.problem, self.stage, self.facts = problem, stage, facts_of(problem)
        self._script, self._ways, self._partly = script, ways, dict(partly)
        self._edge_answers = EdgeAnswers(problem, rubric_file(problem))
        self._written = self._edge_answers.added_to_rubric()
        self._claims = {
            name: claim
            for name, claim in self._written.wrong.items()
            if stage in (claim.stages or [stage])
        }

    # What to ask

    @cached_property
    def expectations(self) -> tuple[Expectation, ...]:
        """The most important first."""

        def importance(line: Line) -> tuple[bool, int, bool]:
            rank = self._entry(line).rank
            return not rank, rank, not line.core

        return tuple(map(self._expectation, sorted(self.lines, key=importance)))

    @property
    def opening_follow_ups(self) -> list[str]:
        """Line ids, the usual one first."""
        ids = {line.name: line.id for line in self.lines if line.cue}
        return [ids[name] for name in self._written.follow_ups or ids if name in ids]

    def challenge(self, name: str) -> Challenge | None:
        if not (entry := self._written.wrong.get(name)):
            return challenge_from_facts(name, self.facts, self._ways)
        facts = self._placeholders(entry.case)
        questions = entry.question.fill(**facts), entry.example.fill(**facts)
        return Challenge(name, questions, entry.correction.fill(**facts))

    # What was said

    def listen(self, text: str, asked: str | None = None) -> Listening:
        """`asked` is the line or the claim that the interviewer has just asked about."""
        speech = Speech(text[:LONGEST_ANSWER], self._written.terms)
        challenged = self._written.wrong.get(asked or "")
        subjects = (
            challenged.spoils
            if challenged
            else [line.name for line in self.lines if line.id == asked]
        )
        stated = assertions_in(speech.text, self.facts, self._ways, role=self._role_asked(asked))
        wrong = wrong_claims(speech, self._claims, asked, subjects)
        spoiled = {line for name in wrong for line in self._claims[name].spoils}

        def made(lines: Sequence[Line]) -> dict[str, str]:
            sound = (line for line in lines if line.name not in spoiled)
            found = {
                line.id: self._made(speech, line, stated, line.name in subjects) for line in sound
            }
            return {line: words for line, words in found.items() if words}

        covered, ahead = made(self.lines), made(self._lines_elsewhere)
        unmade = [
            line
            for line in (*self.lines, *self._lines_elsewhere)
            if line.id not in covered | ahead and line.name not in spoiled
        ]
        partly = {line.id: words for line in unmade if (words := self._begun(speech, line, stated))}
        implied = [line.id for line in unmade if self._is_implied(speech, line, stated)]
        # Where a pattern written for this problem has spoken, the general rules add nothing.
        is_open_to_doubt = self.stage in (APPROACH, COMPLEXITY) and not covered
        wrong = wrong or {
            name: words
            for name, words in stated.challenges.items()
            if (is_open_to_doubt or not name.startswith(Kind.DOUBT))
            # A follow-up changes the problem, and with it the right method and cost.
            and not (self.stage == FOLLOW_UP and name.startswith((Kind.COST, Kind.UNSOUND)))
            and not (self.stage in _ABOUT_LINES and name.startswith(Kind.COST))
        }
        gives_way = speech.find(f"CONCEDES | {challenged.retracts if challenged else ''}")
        is_put_right = any(line.id in covered for line in self.lines if line.name in subjects)
        is_put_right |= not (challenged or wrong) and _puts_right(asked or "", stated)
        is_a_challenge = asked is not None and asked not in {line.id for line in self.lines}
        retracted = is_a_challenge and asked not in wrong and bool(gives_way or is_put_right)
        on_topic = bool(covered or ahead or partly or implied or wrong or retracted)
        on_topic |= bool(stated.methods or stated.costs or speech.find("ON_TOPIC"))
        heard = Listening(covered, partly, implied, ahead, wrong, retracted, on_topic, stated)
        return self._edge_answers.weigh(heard, text, asked)

    def _made(self, speech: Speech, line: Line, stated: Assertions, is_asked: bool) -> str | None:
        entry = self._entry(line)
        other_costs = {f"{Kind.COST}.{role}" for role in ROLES if role != entry.fact}
        if entry.fact in stated.right_costs and {*stated.challenges} <= other_costs:
            # Ahead of its stage, a cost may be that of a way which is only being compared.
            ways = {way.methods[0] for way in self.facts.ways} & {*stated.methods}
            is_compared = len(ways) > 1 or BRUTE_FORCE in ways
            return None if is_compared and line not in self.lines else stated.costs[entry.fact]
        if entry.fact == "method" and self.facts.best_way_among(stated.methods):
            return None if stated.challenges else speech.text
        if entry.fact and not entry.says:
            return None
        if line.id in self._partly:
            both = Speech(f"{self._partly[line.id]} {speech.text}", self._written.terms)
            if point_made(both, line, entry, is_asked=False):
                return both.text
        return point_made(speech, line, entry, is_asked=is_asked and line.id not in self._partly)

    def _begun(self, speech: Speech, line: Line, stated: Assertions) -> str | None:
        entry = self._entry(line)
        if (
            entry.fact == "method"
            and self.facts.ways_with(stated.methods)
            and not stated.challenges
        ):
            return speech.text
        return part_made(speech, line, entry)

    def _is_implied(self, speech: Speech, line: Line, stated: Assertions) -> bool:
        entry = self._entry(line)
        is_given = entry.fact in stated.costs or (
            entry.fact == "method" and methods_chosen(speech.text)
        )
        is_known = entry.fact == "method" and self.facts.best_way_among(
            [way.methods[0] for way in self._ways[:1]]
        )
        return bool(speech.find(entry.implies) or is_known or (is_given and not self.facts.ways))

    def _role_asked(self, asked: str | None) -> str | None:
        subject = next((line.name for line in self.lines if line.id == asked), asked or "")
        named = next((role for role in ROLES if subject.endswith(f".{role}")), None)
        return named or (ROLES[0] if self.stage == COMPLEXITY else None)

    # Its lines

    @cached_property
    def lines(self) -> list[Line]:
        if self.stage == RETELLING:
            fills = {
                line.frame: line for stage in self._script.values() for line in stage.lines[::-1]
            }
            return [fills[frame] for frame in _RETOLD if frame in fills] or [*self._outline()]
        names = (self.stage, *_ALSO_HOLDS.get(self.stage, ()))
        own = [line for name in names for line in self._lines_of(name)]
        moved = (
            line for line in self._lines_of(RESTATE) if self._entry(line).asked_in == self.stage
        )
        return [*moved, *own]

    @cached_property
    def _lines_elsewhere(self) -> list[Line]:
        lines = (line for stage in _NEVER_ASKED_TWICE for line in self._lines_of(stage))
        return [line for line in lines if self._entry(line).rank and line not in self.lines]

    def _lines_of(self, stage: str) -> Iterator[Line]:
        """With no facts to go by, a frame stands in for each line that the script lacks."""
        written = self._script[stage].lines if stage in self._script else ()
        yield from written
        for name, entry in self._written.points.get(stage, {}).items():
            is_lacking = not any(line.name == f"{stage}.{name}" for line in written)
            if entry.frame and is_lacking and not self.facts.ways:
                text = Phrase(frames()[entry.frame].en, frames()[entry.frame].zh)
                line_id = f"{self.problem.id}/{stage}.{name}"
                yield Line(line_id, stage, text, Claim(()), core=True, frame=entry.frame)

    def _outline(self) -> Iterator[Line]:
        lines = (line for stage in _NEVER_ASKED_TWICE for line in self._lines_of(stage))
        return (line for line in lines if line.frame in _RETOLD)

    def _entry(self, line: Line) -> PointEntry:
        return self._written.point(line.name)

    def _expectation(self, line: Line) -> Expectation:
        entry, facts = self._entry(line), self._placeholders("")
        is_known = bool(line.claim.wordings)
        probes = tuple(probe.fill(**facts) for probe in entry.probes)
        if line.stage == FOLLOW_UP and line.cue:
            probes = (line.cue, *probes)
        elif (
            not entry.rank
            or (entry.asked_in or self.stage) != self.stage
            or (entry.if_unchecked and is_known)
        ):
            probes = ()
        ids = {each.name: each.id for each in self.lines}
        deeper = next((ids[name] for name in entry.deeper if name in ids), None)
        given_away = entry.help.fill(**facts) if entry.help else line.text if is_known else None
        rest = entry.rest and entry.rest.fill(**facts)
        return Expectation(line, entry, probes, rest, given_away, deeper)

    def _placeholders(self, case_name: str) -> dict[str, object]:
        """Of a named case, or else of the first example."""
        problem, case = self.problem, self._written.cases.get(case_name)
        facts = facts_about(problem, problem.puzzle(case.input) if case else None)
        return facts | {"case": case.fill(**facts)} if case else facts


def _puts_right(challenge: str, stated: Assertions) -> bool:
    kind, _, subject = challenge.partition(".")
    if kind == Kind.COST:
        return subject in stated.right_costs
    return kind == Kind.UNSOUND and bool(stated.methods)
