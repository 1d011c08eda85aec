"""Build the MindIR cases with MindSpore: python export_cases.py OUT_DIR [NAME...]"""

import sys

import casekit
import dynamic_cases  # noqa: F401  (importing a module registers its cases)
import flow_cases  # noqa: F401
import mint_cases  # noqa: F401
import net_cases  # noqa: F401
import op_cases  # noqa: F401
import sequence_cases  # noqa: F401
import step_cases  # noqa: F401
import train_cases  # noqa: F401
import vision_cases  # noqa: F401

if __name__ == "__main__":
    sys.exit(casekit.main(__doc__))
