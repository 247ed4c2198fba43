"""The public Python names, on top of all that they offer. `aggie` exports them."""
