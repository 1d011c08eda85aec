"""The functions behind the commands that span several layers."""
