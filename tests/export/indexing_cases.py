"""Export tests/catalog/indexing_programs.py: `python indexing_cases.py`, with MindSpore."""

import importlib
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

import mindspore as ms
import numpy as np

from opweave.verification.live.jobs import ModelProto, _portable

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from catalog.indexing_programs import EXPORTS, PROGRAMS

SOURCE = """\
import numpy as np
from mindspore import Parameter, Tensor, mint, nn, ops

def static({inputs}, weight):
    {body}
    return y

dynamic = static
pull_back = ops.GradOperation(sens_param=True)(static)

def gradient({inputs}, weight):
    return pull_back({inputs}, weight, static({inputs}, weight))

class Net(nn.Cell):
    def __init__(self):
        super().__init__()
        self.weight = Parameter(Tensor(np.ones((3, 4, 5), np.float32)), name="weight")

    def construct(self, {inputs}):
        return {variant}({inputs}, self.weight)
"""


def export(program, variant):
    """The bytes of the model, or MindSpore's error."""
    inputs = [ms.Tensor(array) for array in program.inputs.values()]
    if variant == "dynamic":
        inputs = [
            ms.Tensor(shape=[None] * x.ndim, dtype=x.dtype) if x.ndim else x
            for x in inputs
        ]
    body = program.mindspore.replace("; ", "\n").replace("\n", "\n    ")
    source = SOURCE.format(inputs=", ".join(program.inputs), body=body, variant=variant)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sys.path.insert(0, folder)
        Path("program.py").write_text(source, "utf-8")
        ms.set_context(mode=ms.GRAPH_MODE)
        net = importlib.import_module("program").Net()
        try:
            ms.export(net, *inputs, file_name="model", file_format="MINDIR")
        except (RuntimeError, TypeError, ValueError) as error:
            return " ".join(str(error).split())[:200]
        return _portable(ModelProto.FromString(Path("model.mindir").read_bytes()))


def main():
    jobs = [(program, variant) for program in PROGRAMS for variant in program.variants]
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        results = pool.starmap(export, jobs, chunksize=1)
    models = {}
    for (program, variant), result in zip(jobs, results, strict=True):
        name = f"{variant}: {program.mindspore}"
        if isinstance(result, str):
            print(f"not exported: {name}: {result}", file=sys.stderr)
        else:
            models[name] = np.frombuffer(result, np.uint8)
    np.savez_compressed(EXPORTS, **models)
    return int(len(models) < len(jobs))


if __name__ == "__main__":
    sys.exit(main())
