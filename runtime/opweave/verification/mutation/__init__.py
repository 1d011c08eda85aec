"""Whether examples pin their mapping: it is changed on purpose, and they must notice."""
