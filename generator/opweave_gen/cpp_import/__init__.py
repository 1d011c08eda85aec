"""Turns C++ adapter tables and op prototypes into specs."""
