"""The rewrites of the topic `system`."""
