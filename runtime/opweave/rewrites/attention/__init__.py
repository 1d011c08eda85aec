"""The rewrites of the topic `attention`."""
