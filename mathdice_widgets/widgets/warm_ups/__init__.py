"""Widgets to talk over with a class, before a game. They keep no score and save nothing."""
