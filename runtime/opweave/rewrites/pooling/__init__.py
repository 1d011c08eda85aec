"""The rewrites of the topic `pooling`."""
