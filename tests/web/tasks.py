"""Work for the tests of the workers."""

import os
from pathlib import Path


def answer(command, line, options):
    if "spin" in line:
        Path(f"{line['spin']}.part").write_text(str(os.getpid()))
        os.replace(f"{line['spin']}.part", line["spin"])
        sum(range(10**13))  # one call that holds the interpreter's lock, as the SAT solver does
    return {"pid": os.getpid()}
