"""Mistakes on the problems that rewrite a string."""

from wordladder_content.mistakes.ladder import answers, moves, searches

MODULES = (answers, moves, searches)
