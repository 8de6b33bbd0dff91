"""The four ratings, as keys and as a row to click."""

from fsrs import Rating
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import HEADING, clickable

_NAMES = {rating: rating.name.lower() for rating in Rating}
RATING_KEYS = [
    key(f"{n:d}", f"rate({n:d})", f"rate_{name}", show=False) for n, name in _NAMES.items()
]


def draw_ratings(suggested: Rating | None, language: Language) -> Content:
    choices = []
    for rating, name in _NAMES.items():
        text = Content.assemble((f"{rating} ", HEADING), say(f"rehearse.{name}").inline(language))
        text = ("▶ " + text).stylize("reverse") if rating == suggested else text
        choices.append(clickable(text, rating=rating.value))
    return Content("   ").join(choices)
