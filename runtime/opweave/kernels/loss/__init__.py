"""The kernels of the topic `loss`."""
