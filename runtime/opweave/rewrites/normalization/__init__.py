"""The rewrites of the topic `normalization`."""
