"""The rewrites of the topic `elementwise`."""
