"""Homework with no server: a challenge goes home as a code, and comes back as a text hand-in."""
