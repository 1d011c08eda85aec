"""Build the MindIR cases with MindSpore: python export_cases.py OUT_DIR [NAME...]"""

import sys

import casekit
import flow_cases  # noqa: F401  (importing a module registers its cases)
import net_cases  # noqa: F401
import op_cases  # noqa: F401
import train_cases  # noqa: F401

if __name__ == "__main__":
    sys.exit(casekit.main(__doc__))
