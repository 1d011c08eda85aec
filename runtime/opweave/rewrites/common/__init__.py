"""Steps that the rewrites of several topics share."""
