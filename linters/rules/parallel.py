"""Runs a function on many items, in several processes."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.synchronize import Semaphore

# Linux copies a process in milliseconds. Windows cannot, and macOS cannot do it safely, so each starts Python afresh.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_MOST_PROCESSES = 16

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_function_of_worker: Callable[[Any], Any]
_turns: Semaphore


def process_count(jobs: int, worthwhile: int) -> int:
    """`jobs` is the number that was asked for. With 0, it is as many as are worthwhile and have a core."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(jobs or min(cores, worthwhile), _MOST_PROCESSES), 1)


def map_in_processes(function: Callable[[_Item], _Result], items: Sequence[_Item], processes: int) -> list[_Result]:
    """Like `map`. This process takes items from the front, and a pool from the back, until they meet.

    Where the pool cannot start or a worker is killed, all is done here. Under `spawn`, the program's main module must
    be safe to import.
    """
    workers = min(processes, len(items)) - 1
    if workers < 1:
        return list(map(function, items))
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor  # which most runs are too small to need
    from multiprocessing import get_context

    try:
        context = get_context(START_METHOD)
        # One for each item that nobody has begun. Futures are not cancelled: that hangs a pool that loses a worker.
        turns = context.Semaphore(len(items) - 1)
        # A worker gets the function once, as it starts: with a copy of this process's memory, or else pickled.
        pool = ProcessPoolExecutor(workers, context, _start_worker, (function, turns))
        try:
            futures = [pool.submit(_work, item) for item in reversed(items[1:])]
            results = [function(items[0])]
            for item, future in zip(items[1:], reversed(futures), strict=True):
                from_pool = [] if turns.acquire(block=False) else future.result()
                results += from_pool or [function(item)]
            return results
        finally:
            pool.shutdown(cancel_futures=True)
    except (BrokenExecutor, ImportError, NotImplementedError, OSError):
        return list(map(function, items))


def _start_worker(function: Callable[[Any], Any], turns: Semaphore) -> None:
    import signal
    from threading import Thread

    global _function_of_worker, _turns
    _function_of_worker, _turns = function, turns
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it with no traceback
    gc.disable()  # all that it allocates ends with it
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's worker would wait for ever, were its parent killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(item: Any) -> list[Any]:
    """Empty where the parent has got to the item."""
    return [_function_of_worker(item)] if _turns.acquire(block=False) else []
