"""The kernels of the topic `indexing`."""
