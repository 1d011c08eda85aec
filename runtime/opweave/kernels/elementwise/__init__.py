"""The kernels of the topic `elementwise`."""
