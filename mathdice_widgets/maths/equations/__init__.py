"""Read equations, and tell whether they are true. A "key" is an equation in plain ASCII."""
