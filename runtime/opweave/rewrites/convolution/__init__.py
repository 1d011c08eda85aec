"""The rewrites of the topic `convolution`."""
