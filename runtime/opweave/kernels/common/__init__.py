"""Steps that the kernels of several topics share."""
