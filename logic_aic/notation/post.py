"""Moved to logic_aic.read.post and logic_aic.read.steps."""

from logic_aic.read.post import Example, Post, read_post
from logic_aic.read.steps import Entry, read_steps

__all__ = ["Entry", "Example", "Post", "read_post", "read_steps"]
