"""The application: tables, scenes, delivery and the command line."""
