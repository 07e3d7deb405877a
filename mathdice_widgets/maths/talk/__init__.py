"""Prompts for a class to talk about: how a calculation was done, true or false, and make 24."""
