"""The kernels of the topic `system`."""
