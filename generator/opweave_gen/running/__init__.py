"""One run of the generator, or one for each change."""
