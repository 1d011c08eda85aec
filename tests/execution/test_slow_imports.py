"""SciPy takes longer to load than most models take to convert."""

import subprocess
import sys

from support import model_path

SCRIPT = """
import sys, opweave
from opweave.kernels.registration import built_in_kernels

opweave.convert(*sys.argv[1:])
print("opweave.kernels.elementwise" in sys.modules, "scipy" in sys.modules)
erf = built_in_kernels()["Erf"].function
print("scipy.special" in sys.modules, erf(0.0), "scipy.special" in sys.modules)
"""


def test_scipy_waits_for_a_kernel_that_needs_it(tmp_path):
    command = [sys.executable, "-c", SCRIPT, model_path("zoo_vit"), tmp_path / "m.air"]
    printed = subprocess.check_output(command, text=True)
    assert printed.splitlines() == ["True False", "False 0.0 True"]
