"""Exporting a MindSpore `nn.Cell`, so that it converts like a file."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from opweave.errors import LoweringError


@contextmanager
def exported(cell: Any, inputs: Any) -> Iterator[Path]:
    """A `.mindir` file of `cell`, called with `inputs`: one tensor or array, or a list."""
    # Whoever holds a cell has imported MindSpore.
    mindspore = sys.modules.get("mindspore")
    name = type(cell).__name__
    if mindspore is None or not isinstance(cell, mindspore.nn.Cell):
        raise LoweringError(
            f"the model is the path of a .mindir file or an nn.Cell, not {name}"
        )
    if inputs is None:
        raise LoweringError(
            f"{name}: a cell needs `inputs`, the tensors or arrays to call it with"
        )
    given = inputs if isinstance(inputs, list | tuple) else [inputs]
    tensors = [mindspore.Tensor(x) if isinstance(x, np.ndarray) else x for x in given]
    with tempfile.TemporaryDirectory(
        prefix="opweave-", ignore_cleanup_errors=True
    ) as folder:
        try:
            stem = str(Path(folder, "model"))
            mindspore.export(cell, *tensors, file_name=stem, file_format="MINDIR")
        except Exception as error:  # The cell's own code runs, and may raise anything.
            message = f"{name}: MindSpore cannot export it: {str(error).strip()}"
            raise LoweringError(message) from error
        # A large model gets another name, and its weights a folder.
        yield next(Path(folder).glob("*.mindir"))
