"""A view and a language in; text, choices and pictures out. Nothing here knows Discord."""
