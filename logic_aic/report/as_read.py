"""What an argument in words was taken to say."""

from contextlib import suppress
from dataclasses import replace

from logic_aic.errors import InputError
from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Chain
from logic_aic.write.chains import as_aic
from logic_aic.write.eureka import write
from logic_aic.write.nets import as_chains


def as_read(step: ResolvedStep) -> str:
    """In Eureka if it is a right chain; else as implication lines, or as the pattern that it describes."""
    read = step.resolved
    assert read is not None
    if step.grid and step.links and all(link.holds for link in step.links):
        with suppress(InputError):
            body = as_chains(read, step.grid)
            read = replace(read, body=as_aic(body, read.claims)) if isinstance(body, Chain) else read
    return write(read)
