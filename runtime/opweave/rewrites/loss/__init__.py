"""The rewrites of the topic `loss`."""
