"""Recursion without Python's stack, so that nesting has no depth limit.

A task is a generator. It yields another task to call it, and is sent the result.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import Any, TypeAlias

Task: TypeAlias = Generator["Task", Any, Any]


def run_task(task: Task) -> Any:
    stack, result = [task], None
    while stack:
        try:
            stack.append(stack[-1].send(result))
            result = None
        except StopIteration as finished:
            stack.pop()
            result = finished.value
    return result
