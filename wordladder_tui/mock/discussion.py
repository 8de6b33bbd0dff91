"""Stages in which the learner explains, and the interviewer probes and pushes back."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.script import APPROACH, FOLLOW_UP, Line
from wordladder_tui.listening.challenges import Challenge
from wordladder_tui.listening.rubric import Expectation
from wordladder_tui.meaning.assertions import Kind
from wordladder_tui.mock.agenda import agenda
from wordladder_tui.mock.interviewer import Interviewer, Utterance
from wordladder_tui.mock.record import SentencePair
from wordladder_tui.mock.requests import Request
from wordladder_tui.practice.budget import LONG

TRIES = 2
_COACH = "coach"
GRACE_SECONDS = 90
"""How far past a stage's time the interviewer still asks for more."""


class Discussion(Interviewer):
    is_for_explaining = True
    _follow_up: Phrase | None = None
    """The coach's question about the answer at hand."""

    def open(self) -> None:
        """What was said ahead of the stage is not asked for again."""
        told = {*self.record.told, *self.record.partly, *self.record.implied}
        if any(point.probes and point.line.id in told for point in self.rubric.expectations):
            self._credit(
                {p.line.id: self.record.told.get(p.line.id, "") for p in self.rubric.expectations}
            )
            if next(self.missing(), None):
                if lead_in := agenda()[self.stage_id].resumes:
                    self.remark(lead_in)
                self.go_on()
            else:
                self.close()
        else:
            if self.stage_id == APPROACH and not self.record.has_facts:
                self.remark("cannot_check")
            super().open()

    def react(self, said: Utterance) -> None:
        said = self._take_advice(said)
        stage, heard = self.stage, said.heard
        has_news = bool({*heard.covered} - {*stage.recognised} or {*heard.wrong} - {*stage.claims})
        self._credit(heard.covered)
        stage.claims = heard.wrong | stage.claims
        if not (has_news or heard.retracted or stage.pending in heard.covered):
            says_more = heard.partly or heard.assertions.methods or heard.assertions.costs
            if Request.SMALL_TALK in said.requests and not says_more:
                self.ask_again()
            if said.answered and not says_more:
                return
            if Request.HINT in said.requests and self._takes_a_hint() and self.give_hint():
                return
        if challenge := self._challenge(stage.pending):
            self._weigh_defence(challenge, said)
        elif point := self._point(stage.pending):
            self._weigh_answer(point, said)
        elif not self._open_challenge():
            self.acknowledge(said)
        self.go_on()

    def skip(self) -> None:
        pending = self.stage.pending
        if subject := pending or next((point.line.id for point in self.missing()), None):
            self._settle(subject)
        self.go_on()

    def acknowledge(self, said: Utterance) -> None:
        """Of an answer to the stage's opening question."""
        missing = next(self.missing(), None)
        if Request.HINT in said.requests and missing:
            self._help_with(missing)
        elif Request.DONT_KNOW in said.requests:
            self.remark("no_problem")
        elif missing and said.is_an_answer and self._is_answer_to(missing, said, is_asked=False):
            self._leave_unchecked(missing, said)
        elif said.is_an_answer or said.heard.on_topic:
            self.nod("okay")

    def go_on(self) -> None:
        """One question: about a wrong claim if there is one, or else about what is missing."""
        missing = next(self.missing(), None)
        if challenge := self._open_challenge():
            self.ask(challenge.questions[: self._try(challenge.id)][-1])
        elif missing and (self.stage.pending or self.stage.overrun < GRACE_SECONDS):
            tries, is_begun = self._try(missing.line.id), missing.line.id in self.record.partly
            asks_the_rest = is_begun and not self.stage.tries.get(rest := f"{missing.line.id} rest")
            if missing.rest and asks_the_rest:
                self.stage.tries |= {rest: 1, missing.line.id: 1}
                self.ask(missing.rest)
            else:
                self.ask(missing.probes[:tries][-1])
        elif self._follow_up and self.stage.overrun < 0:
            self.stage.tries[_COACH] = 1
            self.ask(self._follow_up)
        else:
            self.conclude(cut_short=missing is not None)
        self._follow_up = None

    def missing(self) -> Iterator[Expectation]:
        """The most important first, after the one that is being asked about."""
        done = {
            *self.record.told,
            *self.record.implied,
            *self.stage.recognised,
            *self.stage.settled,
        }
        wanted = (p for p in self.rubric.expectations if p.probes and p.line.id not in done)
        return iter(sorted(wanted, key=lambda point: point.line.id != self.stage.pending))

    def conclude(self, *, cut_short: bool) -> None:
        stage = self.stage
        is_earned = stage.recognised and not (stage.helped or stage.unchecked or stage.claims)
        agreement = agenda()[self.stage_id].agreement if is_earned else None
        self.close("short_of_time" if cut_short else agreement)

    def missed(self) -> list[Line]:
        stage, heard = self.stage, {*self.stage.recognised, *self.record.implied}
        lines = (point.line for point in self.rubric.expectations if point.probes)
        return [line for line in lines if line.id in stage.helped or line.id not in heard]

    # Weighing an answer

    def _take_advice(self, said: Utterance) -> Utterance:
        stage, advice = self.stage, said.heard.advice
        if not advice:
            return said
        self.record.coach_decided |= bool(advice.covered or advice.objection)
        if self.stage_id in (APPROACH, FOLLOW_UP) and _COACH not in stage.tries:
            self._follow_up = advice.follow_up
        if not (objection := advice.objection) or stage.pending in stage.objections:
            return said
        name = f"{_COACH}.{len(stage.objections)}"
        stage.objections[name] = objection.question, objection.correction
        return said._replace(heard=replace(said.heard, wrong={name: objection.quote}))

    def _credit(self, covered: dict[str, str]) -> None:
        # Saying back what the interviewer gave away is not the learner's own point.
        own = {
            line: said for line, said in covered.items() if said and line not in self.stage.helped
        }
        self.stage.recognised = own | self.stage.recognised

    def _takes_a_hint(self) -> bool:
        """The problem's hints lead to the plan. Any other point is simply given away."""
        missing = next(self.missing(), None)
        is_for_the_plan = self.stage_id == APPROACH and missing and not self.record.methods
        return bool(is_for_the_plan) and not self._challenge(self.stage.pending)

    def _weigh_answer(self, point: Expectation, said: Utterance) -> None:
        line, heard = point.line.id, said.heard
        is_last_try = self.stage.tries[line] >= min(TRIES, len(point.probes))
        if line in heard.covered:
            self._settle(line)
            if not self._open_challenge():
                self.nod("right" if point.entry.fact or point.entry.says else "okay")
        elif line in heard.implied:
            self._settle(line)
            self.nod("okay")
        elif self._open_challenge():
            return
        elif line in heard.partly and f"{line} rest" not in self.stage.tries:
            self.nod("okay")
        elif said.is_an_answer and (is_last_try or self._is_answer_to(point, said, is_asked=True)):
            self._leave_unchecked(point, said)
        elif Request.HINT in said.requests or is_last_try:
            self._help_with(point)
        else:
            self.remark("no_problem" if said.gives_up else "narrowing")

    def _is_answer_to(self, point: Expectation, said: Utterance, *, is_asked: bool) -> bool:
        """Whether to take it as given, since another question would not make it any clearer."""
        entry = point.entry
        if entry.fact in said.heard.assertions.costs:
            return True
        can_be_checked = point.help and (entry.fact or entry.says)
        return not can_be_checked and (is_asked or entry.opens) and not said.heard.partly

    def _leave_unchecked(self, point: Expectation, said: Utterance) -> None:
        self._settle(point.line.id)
        self.stage.unchecked.append(point.line.id)
        if point.help:
            self.stage.stronger.append(SentencePair(said.text, point.line.text.en, is_model=True))
        self.nod("okay")

    def _help_with(self, point: Expectation) -> None:
        self._settle(point.line.id)
        if point.help:
            self.remark("helping")
            self.state(
                point.help if point.entry.help else self.words("you_could_say", line=point.help)
            )
            self.stage.helped.append(point.line.id)
        else:
            self.remark("leave_it")

    def _weigh_defence(self, challenge: Challenge, said: Utterance) -> None:
        name, has_another = challenge.id, self.stage.tries[challenge.id] < len(challenge.questions)
        if has_another and not (said.heard.retracted or Request.HINT in said.requests):
            self.remark("no_problem" if said.gives_up else "try_again")
            return
        self._settle(name)
        if not challenge.correction:
            del self.stage.claims[name]
            self.nod("okay")
            return
        self.stage.stronger.append(SentencePair(self.stage.claims[name], challenge.correction.en))
        if said.heard.retracted:
            self.stage.corrected.append(name)
            self.nod("right" if said.heard.covered else "okay")
        else:
            self.remark("correcting" if name in said.heard.wrong else "helping")
            self.state(challenge.correction)
            self.stage.helped.append(name)
            kind, _, role = name.partition(".")
            points = (
                p for p in self.rubric.expectations if kind == Kind.COST and p.entry.fact == role
            )
            self.stage.settled += [point.line.id for point in points]

    def _point(self, line: str | None) -> Expectation | None:
        return next((point for point in self.rubric.expectations if point.line.id == line), None)

    def _challenge(self, name: str | None) -> Challenge | None:
        if name and (objection := self.stage.objections.get(name)):
            return Challenge(name, objection[:1], objection[1])
        return self.rubric.challenge(name) if name and name in self.stage.claims else None

    def _open_challenge(self) -> Challenge | None:
        settled = {name for stage in self.record.stages.values() for name in stage.settled}
        for name in [*self.stage.claims]:
            if name in self.stage.settled or (name.startswith(Kind.DOUBT) and name in settled):
                continue
            if challenge := self._challenge(name):
                return challenge
        return None

    def _settle(self, subject: str) -> None:
        self.stage.settled.append(subject)
        self.stage.pending = None

    def _try(self, subject: str) -> int:
        """How often it has now been asked about."""
        self.stage.pending = subject
        self.stage.tries[subject] = self.stage.tries.get(subject, 0) + 1
        return self.stage.tries[subject]


class FollowUps(Discussion):
    """The interviewer leads, and goes a level deeper after a good answer."""

    def open(self) -> None:
        if next(self.missing(), None):
            self.state(self.opening)
        self.go_on()

    def missed(self) -> list[Line]:
        return [line for line in super().missed() if line.id in self.stage.tries]

    def missing(self) -> Iterator[Expectation]:
        stage, by_id = self.stage, {point.line.id: point for point in self.rubric.expectations}
        asked = [line for line in stage.tries if line in by_id]
        if asked and asked[-1] not in (*stage.settled, *stage.recognised):
            yield by_id[asked[-1]]
            return
        answered_well = asked and asked[-1] in stage.recognised and stage.tries[asked[-1]] == 1
        deeper = by_id[asked[-1]].deeper if answered_well else None
        # What they have already said, on the way, need not be asked.
        while deeper in stage.recognised and deeper:
            deeper = by_id[deeper].deeper
        if deeper in by_id and deeper and deeper not in asked:
            yield by_id[deeper]
        if stage.overrun < 0 or not asked:
            done = {*asked, *stage.recognised}
            yield from (by_id[line] for line in self._openings() if line not in done)

    def conclude(self, *, cut_short: bool) -> None:
        self.close()

    def _openings(self) -> list[str]:
        usual, others = self.rubric.opening_follow_ups[:1], self.rubric.opening_follow_ups[1:]
        count = 3 if self.record.minutes == LONG else 1
        return [*usual, *Random(self.record.seed).sample(others, min(count, len(others)))]
