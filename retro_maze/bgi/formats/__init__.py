"""The format strings of printf and scanf."""
