"""A command that goes wrong on request, for worker processes to import."""

import os
import signal
import time
from pathlib import Path


def answer(command, line, options):
    match line.get("do"):
        case "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        case "crash once" if not os.path.exists(line["flag"]):
            Path(line["flag"]).touch()
            os.kill(os.getpid(), signal.SIGKILL)
        case "spin":
            sum(range(10**15))  # one call into C, as a SAT solver's is
        case "raise":
            raise ZeroDivisionError("by request")
        case "print":
            print("noise", flush=True)
        case "nap":
            time.sleep(line["seconds"])
    return {"id": line["id"], "pid": os.getpid(), "parent": os.getppid()}
