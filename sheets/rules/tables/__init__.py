"""Tables to roll on and look up."""
