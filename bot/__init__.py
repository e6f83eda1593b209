"""The application: tables, games' screens, features and the command line."""
