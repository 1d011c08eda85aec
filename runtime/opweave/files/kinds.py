"""Telling what a file is, for the message when it is not what was asked for."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from opweave.files import StrPath

MINDIR, AIR, NPZ, NPY = "a MindIR model", "an AIR file", "an .npz file", "an .npy file"
GE_DUMP = "a text dump of a GE graph"
LFS_POINTER = "a Git LFS pointer"

_HEAD_BYTES = 1 << 16
# The first that matches the start of a file counts.
_SIGNS = {
    LFS_POINTER: rb"version https://git-lfs\.",
    "an .om file": rb"IMOD",
    MINDIR: rb"\n.{1,12}\x12\tMindSpore",
    NPY: rb"\x93NUMPY",
    "a PyTorch checkpoint": rb"PK\x03\x04.{26}[^\0]{0,255}data\.pkl|\x80\x02\x8a\nl\xfc",
    NPZ: rb"PK\x03\x04.{26}[^\0]{0,255}\.npy",
    "a safetensors checkpoint": rb'.{4}\0{4}\{"',
    "an ONNX model": rb"\x08[\x01-\x1f][\x12:B]",
    "a MindSpore checkpoint": rb"\n.{1,5}\n.{2,500}\x12[\x03-\n](B?Float|U?Int|Bool|str)",
    GE_DUMP: rb"(\xef\xbb\xbf)?\s*(#[^\n]*\n\s*)*(graph:?\s*\{|(name|(custom_)?version):)",
    AIR: rb"[\n\x10\x1a:].*\x12(\x04Data|\x07RefData|\x05Const|\x08Constant|\x08Variable)",
    "a web page": rb"\s*<(!DOCTYPE |!doctype )?(html|HTML)",
}
_EXPORT = "it has weights but no graph; load it into its network and export that"
_ADVICE = {
    LFS_POINTER: "run `git lfs pull` to fetch the file itself",
    "a MindSpore checkpoint": _EXPORT,
    "a safetensors checkpoint": _EXPORT,
}


def kind_of(content: bytes | memoryview) -> str | None:
    head = bytes(content[:_HEAD_BYTES])
    return next((k for k, sign in _SIGNS.items() if re.match(sign, head, re.S)), None)


def mistaken(source: StrPath | bytes | memoryview, wanted: str) -> str | None:
    """A clause such as "this is an .om file, not an AIR file", if the kind is known."""
    content: bytes | memoryview = b""
    if isinstance(source, (bytes, memoryview)):
        content = source
    else:
        with suppress(OSError):
            # A pipe cannot be read a second time.
            if Path(source).is_file():
                with Path(source).open("rb") as stream:
                    content = stream.read(_HEAD_BYTES)
    kind = kind_of(content)
    if kind is None or kind == wanted:
        return None
    gives_advice = kind == LFS_POINTER or (kind in _ADVICE and wanted in (MINDIR, AIR))
    return f"this is {kind}, not {wanted}" + (
        f"; {_ADVICE[kind]}" if gives_advice else ""
    )
