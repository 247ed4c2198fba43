"""One game being played. It knows no room, socket, thread or SQL."""
