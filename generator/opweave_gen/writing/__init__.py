"""What leaves a run: files and a report."""
