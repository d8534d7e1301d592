"""Everything that talks to GitHub. `errors` and `payloads` load without PyGithub."""
