"""Comparing lowered graphs with MindSpore's results, recorded or live.

`models` and `primitives` do the comparing. What is here loads no NumPy.
"""

from opweave.verification.proof import Proof, proof_of

__all__ = ["Proof", "proof_of"]
