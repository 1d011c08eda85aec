"""The rewrites of the topic `fourier`."""
