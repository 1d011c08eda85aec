"""Spec files to plain data that the schema accepts, with every position kept."""
