"""The devices that play for someone, and the links and requests that let a new one in."""
