"""From a MindSpore model to the graph that is deployed, and to the command for it."""
