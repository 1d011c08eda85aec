"""The kernels of the topic `linalg`."""
