"""Checking a GE graph against GE's rules."""
