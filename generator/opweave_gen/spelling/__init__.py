"""Records to Python source."""
