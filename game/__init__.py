"""Elemental Spheres. Every module is private: the public interface is in docs/command-line.md."""

__version__ = "0.1.0"
