"""NumPy kernels for GE ops, by topic; every module here is discovered.

A kernel follows GE's documented meaning of each port and attr, never MindSpore's:
otherwise a comparison with MindSpore's results would prove nothing about a mapping.
`docs/running.md` describes how a kernel is called. Kernels reach SciPy as
`scipy.special.name(...)`, so that this slow import waits for the first such call.
"""
