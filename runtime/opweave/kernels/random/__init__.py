"""The kernels of the topic `random`."""
