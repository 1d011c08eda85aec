"""The rewrites of the topic `image`."""
