"""Reading a text's steps, and showing them in one spelling so that tests can compare them."""

import pytest

from logic_aic.errors import InputError
from logic_aic.read.post import read_post
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.variants import CLASSIC
from logic_aic.write.eureka import write


def steps_of(text):
    return [entry.step for entry in read_post(Page(clean(text)), CLASSIC).examples[0].entries]


def step_of(text):
    [step] = steps_of(text)
    if isinstance(step, InputError):
        raise step
    return step


def shown(text):
    return write(step_of(text))


def refusal(text):
    """The code of the error, and the text that it underlines."""
    with pytest.raises(InputError) as caught:
        step_of(text)
    return caught.value.code, text[slice(*caught.value.span)]
