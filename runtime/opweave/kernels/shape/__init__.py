"""The kernels of the topic `shape`."""
