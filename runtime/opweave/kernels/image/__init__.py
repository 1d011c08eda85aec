"""The kernels of the topic `image`."""
