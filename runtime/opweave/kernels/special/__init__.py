"""The kernels of the topic `special`."""
