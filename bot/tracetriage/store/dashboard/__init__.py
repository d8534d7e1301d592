"""What the dashboard asks of the database. Every query is about one repository."""
