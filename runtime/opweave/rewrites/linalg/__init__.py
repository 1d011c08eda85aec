"""The rewrites of the topic `linalg`."""
