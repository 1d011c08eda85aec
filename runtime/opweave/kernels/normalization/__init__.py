"""The kernels of the topic `normalization`."""
