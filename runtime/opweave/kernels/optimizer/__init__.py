"""The kernels of the topic `optimizer`."""
