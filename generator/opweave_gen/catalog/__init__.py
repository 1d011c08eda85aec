"""Plain data to frozen records with complete tables."""
