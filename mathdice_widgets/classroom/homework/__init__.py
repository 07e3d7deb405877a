"""Challenges that travel as a code, and hand-ins that travel as text."""
