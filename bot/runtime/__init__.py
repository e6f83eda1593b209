"""The clock, worker processes and queues."""
