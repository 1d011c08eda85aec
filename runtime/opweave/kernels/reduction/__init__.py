"""The kernels of the topic `reduction`."""
