"""One folder for each feature, with its logic, screens, messages and strings."""
