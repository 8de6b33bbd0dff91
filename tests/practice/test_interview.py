from wordladder_tui.practice.interview import Interview, Record, rounds


def interview(problem="word-ladder"):
    return Interview(Record(problem, "python", 20, 1, 0), lambda: 0)


def test_the_stages_share_out_the_whole_time():
    assert sum(it.share for it in rounds().values()) == 100
