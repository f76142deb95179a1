"""The interpreter's settings. Apart from the rest, so that the benchmark can give its bare bots the same."""

import ctypes
import gc
import sys


def keep_pauses_short() -> None:
    """For the event loop's sake, while another thread works on a long skip or a prognosis."""
    sys.setswitchinterval(0.001)
    # What exists by now lasts as long as the process: the collector need never look at it again.
    gc.collect()
    gc.freeze()
    # The default of 700 has it go through the commands in flight over and over.
    gc.set_threshold(10_000)


def give_memory_back() -> None:
    """glibc keeps what a thread has freed, until it is asked. Elsewhere this does nothing."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
