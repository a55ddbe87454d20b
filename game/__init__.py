"""Elemental Spheres. Every module is private: the public interface is in docs/command-line.md."""
