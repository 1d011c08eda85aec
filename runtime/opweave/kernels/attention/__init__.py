"""Fused attention, rotary positions, and the cache of keys and values."""
