"""One module per training stage, each with a `Settings` and a `train`."""
