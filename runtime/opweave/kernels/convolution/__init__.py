"""The kernels of the topic `convolution`."""
