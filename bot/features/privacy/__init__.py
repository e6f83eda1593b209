"""What is kept about people and servers, and erasing it."""
