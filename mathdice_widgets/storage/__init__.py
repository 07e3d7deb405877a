"""The SQLite database: its schema, its migrations and every query. No other folder holds SQL."""
