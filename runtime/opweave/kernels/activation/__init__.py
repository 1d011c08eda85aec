"""The kernels of the topic `activation`."""
