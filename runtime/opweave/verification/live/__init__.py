"""Running MindSpore. It crashes and hangs on some inputs, so it gets its own process.

`worker` and `examples` are this side of the pipe, and `server` the other. `jobs`,
`network` and `tensors` import MindSpore, and are loaded by the server alone.
`pytorch` and `torch_jobs` are the same two sides for PyTorch.
"""
