"""What is not the learner's fault is never their verdict, and what is gets a plain note."""

import pytest

from tests.judge.samples import edited_reference
from tests.systems import not_on_windows
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.judge.preparing import prepare
from wordladder_tui.judge.progress import quietly
from wordladder_tui.problems.languages import code_languages

LANGUAGES = [it.id for it in code_languages()]
SIGNATURE, HIDDEN, LIBRARY = "It expects: ", "no function named", "does not supply"


@pytest.mark.parametrize("language", LANGUAGES)
def test_code_pasted_from_a_chat_runs(judge_for, language):
    code = edited_reference(language, []).replace(" ", "\u00a0").replace("(", "\u200b(")
    assert judge_for(language).run_examples(f"```{language}\n{code}```\n").verdict == "accepted"


@pytest.mark.parametrize(
    ("language", "code", "said", "line"),
    [
        ("python", "Here you go:\n```py\ndef ladderLength(a, b, c): pass\n```", "fence", 1),
        ("python", "\ndef ladderLength(a, b): pass", SIGNATURE, 2),
        ("python", "def f():\n  def ladderLength(a, b, c): pass", HIDDEN, 2),
        ("python", "import nosuchthing\ndef ladderLength(a, b, c): pass", LIBRARY, 1),
        ("go", "func ladderLength(a, b string) int { return 0 }", SIGNATURE, 1),
        ("cpp", "\nint ladderLength(string a, string b, set<string>& c) { return 0; }", SIGNATURE, 2),
        ("cpp", "class Solution {\nint ladderLength(string, string, vector<string>&);\n};", HIDDEN, 2),
        ("cpp", "#include <boost/nothing.hpp>\nint ladderLength();", LIBRARY, 1),
        ("java", "class Solution {\nint ladderLength(String a) { return 0; } }", SIGNATURE, 2),
        ("javascript", "function ladderLength(a, b, c) {\nreturn _.size(c) }", LIBRARY, 2),
        ("typescript", "(() => {\nfunction ladderLength() {}\n})();", HIDDEN, 2),
    ],
)  # fmt: skip
def test_a_known_cause_is_named(judge_for, language, code, said, line):
    report = judge_for(language).run_examples(code)
    assert (report.verdict, said in report.note.en, report.line) == ("compile_error", True, line)


def test_a_package_from_a_newer_go_is_named_or_works(judge_for):
    judge = judge_for("go")
    code = edited_reference("go", [("!words[endWord]", "!slices.Contains(wordList, endWord)")])
    report = judge.run_examples(code)
    if judge.toolchain.version() < (1, 21):
        assert "slices needs Go 1.21" in report.note.en
    else:
        assert report.verdict == "accepted"


@pytest.mark.own_cache
@pytest.mark.parametrize(("language", "files"), [("cpp", "*.gch"), ("java", "*.class")])
@pytest.mark.one_in(2)
def test_a_broken_cache_is_rebuilt(judge_for, language, files):
    judge = judge_for(language)
    for file in prepare(judge.toolchain, quietly).folder.rglob(files):
        file.write_bytes(file.read_bytes()[:100])
    assert judge.run_examples(edited_reference(language, [])).verdict == "accepted"


@pytest.mark.own_cache
@not_on_windows("shell for the stand-in")
def test_another_compiler_behind_the_launcher(judge_for, tmp_path, monkeypatch):
    """The stand-in refuses what its other self prepared, as clang does."""
    real, version = judge_for("java").toolchain.program, tmp_path / "version"
    launcher = tmp_path / "java"
    launcher.write_text(f"""#!/bin/sh
        case "$*" in
          -version) cat {version}; exit;;
          *Pair.java*) cp {version} made-by;;
          *) cmp -s {version} {tmp_path}/home/cache/java-*/made-by || exit 1;;
        esac
        exec {real} "$@"
    """)
    launcher.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    code = edited_reference("java", [])
    for number in ("17.0", "21.0"):
        version.write_text(number)
        assert judge_for("java").run_examples(code).verdict == "accepted"
    version.unlink()
    with pytest.raises(RefusalError):
        judge_for("java").run_examples(code)


@pytest.mark.parametrize(
    ("queue", "add", "take"),
    [
        ("new Deque()", "pushFront([w, d])", "popBack()"),
        ("new PriorityQueue((a, b) => a[1] - b[1])", "enqueue([w, d])", "dequeue()"),
        ("new MinPriorityQueue((it) => it[1])", "enqueue([w, d])", "dequeue()"),
        ("new MaxPriorityQueue()", "enqueue([w, d], -d)", "dequeue().element"),
    ],
)
def test_the_containers_that_interview_sites_supply(judge_for, queue, add, take):
    code = f"""function minMutation(start, end, bank) {{
      const queue = {queue}, seen = new Set(), add = (w, d) => queue.{add};
      for (add(start, 0); !queue.isEmpty(); ) {{
        const [gene, moves] = queue.{take};
        if (gene === end) return moves;
        if (seen.size === seen.add(gene).size) continue;
        for (const it of bank) if ([...it].filter((c, i) => c !== gene[i]).length === 1) add(it, moves + 1);
      }}
      return -1;
    }}"""
    assert judge_for("javascript", "gene-mutation").submit(code).verdict == "accepted"


def test_comparing_all_pairs_is_accepted_with_a_word_on_its_growth(judge_for):
    code = """int ladderLength(string a, string b, vector<string>& left) {
      vector<pair<string, int>> queue{{a, 1}};
      vector<char> seen(left.size());
      for (size_t head = 0; head < queue.size(); head++) {
        auto [word, level] = queue[head];
        if (word == b) return level;
        for (size_t i = 0; i < left.size(); i++) {
          int apart = 0;
          for (size_t at = 0; at < word.size(); at++) apart += word[at] != left[i][at];
          if (apart == 1 && !seen[i]++) queue.push_back({left[i], level + 1});
          seen[i] = seen[i] > 0;
        }
      }
      return 0;
    }"""
    judge = judge_for("cpp")
    assert "square of its size" in judge.submit(code).note.en
    assert judge.submit(edited_reference("cpp", [])).note is None
