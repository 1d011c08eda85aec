"""The kernels of the topic `pooling`."""
