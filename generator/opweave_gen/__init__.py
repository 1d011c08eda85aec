"""Turns YAML specs into typed op classes, adapter classes and a registry."""
