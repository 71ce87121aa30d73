"""Self-contained HTML reports: no scripts, no other files, and users' text always escaped."""
