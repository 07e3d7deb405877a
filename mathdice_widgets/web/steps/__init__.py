"""The panel in which a child answers the steps of a question."""
