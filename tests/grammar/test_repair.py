"""Slips get the right note, and correct English gets none. The sentences are model-written."""

import re
from pathlib import Path
from random import Random

import pytest

from wordladder_tui.grammar.repair import kinds, repair
from wordladder_tui.lesson.script import written_stages
from wordladder_tui.problems.catalogue import all_problems
from wordladder_tui.problems.languages import code_language

HERE = Path(__file__).parent
# Each line is a sentence with its slip as [said > better].
SLIPS = {
    "question_order": """
        [What I should > What should I] return?
        So [what the function should > what should the function] return?
        [What I should return > What should I return] if there is no path?
        [Which language I should > Which language should I] use?
        [How long the word can > How long can the word] be?
        [How many words there are > How many words are there]?
        [How many words the list can > How many words can the list] have?
        If the list is empty, [what I return > what do I return]?
        [Why it works > Why does it work]?
        [What the function returns > What does the function return]?
        [How much time we have > How much time do we have]?
        [How many words the list has > How many words does the list have]?
        [How to handle > How do I handle] duplicates?
        [Is the list contain > Does the list contain] duplicates?
        I don't know [what should I > what I should] return.
        Can you tell me [what is the size of the list > what the size of the list is]?
        Do you know [how large is the input > how large the input is]?
        I wonder [why does my code return > why my code returns] four.
        I am not sure [how do we > how we] stop.
        I want to know [is the end word > whether the end word is] in the list.
        [When we should > When should we] stop?
        [Which approach you want > Which approach do you want]?
        If it is empty, [I should return what > what should I return]?
        [The bank can be how large > How large can the bank be]?
    """,
    "missing_be": """
        Every new word [must in the list > must be in the list].
        The begin word [may not in the list > may not be in the list].
        It [has to in the set > has to be in the set].
        The lengths [must same > must be the same].
        The search [will very expensive > will be very expensive].
        If [the end word not in > the end word is not in] the list
        if [end word not in > the end word is not in] the list i return zero
        When [the queue empty > the queue is empty], I stop.
        If [the words different > the words are different], I go on.
        [The list too big > The list is too big].
        [BFS faster than > BFS is faster than] DFS here.
        I use a set because [it faster > it is faster].
        If [it not in > it is not in] the set, I skip it.
        I think [this a > this is a] graph problem.
        [I not sure > I am not sure].
        Then [we done > we are done].
        If [there no path > there is no path], I return zero.
        So [there no duplicates > there are no duplicates].
        [The time complexity > The time complexity is] O(N).
        Sorry, [I still thinking > I am still thinking].
        [My plan to > My plan is to] use a queue.
    """,
    "third_person": """
        Normally [it visit > it visits] fewer nodes.
        [This mean > This means] we are done.
        If the [queue become > queue becomes] empty, I stop.
        If the [word list don’t > word list doesn't] have it, I stop.
        [The list do not > The list does not] have it.
        [The set need > The set needs] to hold them.
        [BFS always find > BFS always finds] the shortest path.
        [BFS go > BFS goes] level by level.
        [The queue store > The queue stores] the words.
        After [this level finish > this level finishes], I add one.
        [The visited set help > The visited set helps] us.
        It pops a word [and then check > and then checks] its neighbors.
    """,
    "agreement": """
        [All the words is > All the words are] lowercase.
        [The words has > The words have] the same length.
        Then [we tries > we try] each letter.
    """,
    "plural": """
        Brute force will try [all the path > all the paths], so it is slow.
        I put [all word > all words] into a set.
        How [many step > many steps] do we need?
        I try the other [25 letter > 25 letters].
        The [two word > two words] differ by one letter.
        I return the [number of word > number of words] in the ladder.
        I pick [one of the neighbor > one of the neighbors].
        For [each words > each word], I try every letter.
        Let me test a [few edge case > few edge cases].
        I change only [one letters > one letter].
        I need more [informations > information].
    """,
    "article": """
        The worst case [is same > is the same].
        BFS [finds shortest path > finds the shortest path].
        Then I go [to next position > to the next position].
        I delete it [from set > from the set].
        I add it [to queue > to the queue] and remove it from the set.
        When I [reach end word > reach the end word], I stop.
        [If end word is > If the end word is] missing, I stop.
        I [return number of > return the number of] words.
        I [use queue > use a queue] for this.
        I [use hash map > use a hash map] to store the parents.
        This [is graph problem > is a graph problem].
        Each [word is node > word is a node].
        If [there is path > there is a path], I return its length.
        It is [a unweighted > an unweighted] graph.
        [In worst case > In the worst case], we visit every word.
        [There is edge > There is an edge] between them.
    """,
    "verb_form": """
        We [can to use > can use] BFS.
        It [will returns > will return] zero.
        [Does it works > Does it work]?
        [Can the list contains > Can the list contain] duplicates?
        [Before go > Before going] to the next position, I restore it.
        It [is need > needs] a set.
        [I am agree > I agree].
        I [need check > need to check] the end word.
        If the start [is be > is] blocked, I stop.
    """,
    "word_order": "[I only can > I can only] change one letter.",
    "missing_subject": "[If cannot find > If we cannot find] a path, I return zero.",
    "word_choice": """
        The start [maybe is > may be] a dead end.
        Then we [arrive the target > arrive at the target].
        [I very like > I really like] this problem.
    """,
}

CORRECT = """
    I check all the word lengths, and then the queue size.
    It is a 3 letter word, so we go to level 2 and on level by level.
    There are 3 letter, 4 letter and 5 letter words.
    The level 2 node is hot.
    I set it to zero.
    Does it visit every node? Can the list contain duplicates?
    why does the queue become empty
    Let it run, and make the queue have one word.
    I suggest that it return zero.
    The begin word and the end word have the same length.
    The words next to it differ by one letter.
    Can you tell me how long the word can be?
    What I should return is the length.
    What I should return if there's no path is zero, right?
    What we need is a queue?
    If a word not in the list shows up, I skip it.
    if word not in visited, add it
    If beginWord is not in wordList, it doesn't matter.
    I call queue.append(word) and look in `set`.
    There are no more words to queue.
    I convert it from list to set.
    I do what I can to avoid a copy.
    It comes first, as it should in the queue.
    The queue will empty, and the length must equal five.
    Can different words have different lengths?
    A word need not be in the list.
    Worst case, same as before. Queue's empty, return zero.
    For each word try all 26 letters.
    They all neighbor the start.
    The number of words is five.
    All I do is return the level.
    The words I need go into the queue.
    As before add it to the queue.
    I go through them in queue order.
    It put the word back, and it cost nothing.
    i goes from 0 to 25
    The BFS visit order is the same.
    The word count is one more than the move count.
    Excuse me what should I return?
    Do you know what is in the list?
    I know what does the work here.
    All I want to know is the word in the list.
    My idea to build a map failed.
    It helps us find the path and check the length.
    When we arrive it is level 5.
    Only one neighbors the start.
    They both end at the target, all the way down.
    The BFS guarantee that we find the shortest path still holds.
    The time complexity O(N) is the best we can do.
    We arrive the next day, if need be.
    Time complexity O(N), space O(N).
"""


def lines_of(text):
    return [line.strip() for line in text.strip().splitlines()]


def noted(sentences):
    return {text: notes for text in sentences if (notes := repair(text).notes)}


def said_and_better(line):
    return re.sub(r"\[(.*) > .*]", r"\1", line), re.sub(r"\[.* > (.*)]", r"\1", line)


@pytest.mark.parametrize("kind", SLIPS)
def test_a_slip_gets_the_smallest_repair(kind):
    pairs = dict(map(said_and_better, lines_of(SLIPS[kind])))
    assert {said: repair(said).repaired for said in pairs} == pairs
    assert not noted(pairs.values())


def test_a_set_of_a_learners_slips_keeps_its_repairs():
    rows = [line.split("|") for line in lines_of((HERE / "slips.txt").read_text("utf-8"))]
    repairs = [(repair(said), right) for said, *right in rows]
    assert sum(found.repaired in right for found, right in repairs) >= 0.9 * len(rows)
    assert {note.kind for found, _ in repairs for note in found.notes} <= kinds().keys()


def test_correct_sentences_that_look_like_slips_get_no_note():
    assert not noted([*lines_of(CORRECT), *lines_of((HERE / "good.txt").read_text("utf-8"))])


def test_the_scripts_get_no_note():
    spoken = {
        line.text.en
        for problem in all_problems()
        for stage in written_stages(problem, code_language("python")).values()
        for line in stage.lines
    }
    assert spoken
    assert not noted(spoken)


def test_code_names_and_notation_are_left_alone():
    text = 'It use `a nodes` and "two word" in dp[i] or O(n log n) with wordList.'
    assert repair(text).repaired == text.replace("use", "uses")


@pytest.mark.parametrize("text", ["", " \n", "佇列是空的", "[b]\x00\ud800", '"' * 5000, "9" * 5000])
def test_text_that_is_not_english_gets_no_note(text):
    assert repair(text).notes == ()


def test_any_jumble_of_words_can_be_read():
    random, words = Random(0), (HERE / "slips.txt").read_text("utf-8").replace("|", " ").split()
    for _ in range(2000):
        found = repair(" ".join(random.choices(words, k=random.randint(1, 9))))
        assert bool(found.notes) == (found.repaired != found.said)
