"""The running process: joining the parts, jobs, settings, the log, health and backups."""
