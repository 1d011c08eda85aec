"""The rewrites of the topic `optimizer`."""
