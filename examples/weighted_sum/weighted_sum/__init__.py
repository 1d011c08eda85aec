"""A pack that maps the user-defined primitive WeightedSum."""
