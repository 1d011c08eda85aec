"""The rewrites of the topic `special`."""
