"""The animation's keys."""

from textual.binding import BindingType

from wordladder_tui.ui.keys import key

EXPLORER_KEYS: list[BindingType] = [
    key("escape", "leave", "leave"),
    key("space", "play", "play"),
    key("left", "step(-1)", "step_back"),
    key("right", "step(1)", "step_on"),
    key("home", "seek(0)", "first_step", show=False),
    key("end", "seek(1)", "last_step", show=False),
    key("j", "jump", "jump", show=False),
    key("plus,equals_sign", "speed(1)", "faster", show=False),
    key("minus", "speed(-1)", "slower", show=False),
    key("right_square_bracket", "page(1)", "next_ladder"),
    key("left_square_bracket", "page(-1)", "previous_ladder", show=False),
    key("z", "zoom", "zoom"),
    key("a", "strategy", "strategy"),
    key("m", "compare", "compare"),
    key("C", "code", "view_code"),
    key("g", "predict", "predict"),
    key("down", "select(0, 1)", "inspect"),
    key("up", "select(0, -1)", "inspect_up", show=False),
    key("pagedown", "select(0, 20)", "inspect_page_down", show=False),
    key("pageup", "select(0, -20)", "inspect_page_up", show=False),
    key("shift+left", "select(-1, 0)", "inspect_left", show=False),
    key("shift+right", "select(1, 0)", "inspect_right", show=False),
    key("e", "examples", "examples"),
    key("n", "random", "random"),
    key("U", "harder", "harder", show=False),
    key("o", "own", "own"),
    key("A", "narrate", "narrate"),
    key("v,f7,f6", "hear", "hear", show=False),
]
