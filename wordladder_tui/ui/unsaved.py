"""Text that is on screen and nowhere else, and so must not be dropped without a question."""

from textual.dom import DOMNode


class HoldsText(DOMNode):
    @property
    def is_unsaved(self) -> bool:
        raise NotImplementedError


def has_unsaved_text(root: DOMNode) -> bool:
    return any(it.is_unsaved for it in root.walk_children(HoldsText))
