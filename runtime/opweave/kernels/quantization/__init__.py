"""The kernels of the topic `quantization`."""
