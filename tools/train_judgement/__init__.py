"""Fits the network with which `hard` judges a match. It needs the `train` extra."""
