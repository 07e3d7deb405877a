"""Class lists: reading them from teachers' files, and changing, merging and deleting children."""
