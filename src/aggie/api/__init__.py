"""Every route, with typed requests and answers. It opens no port and starts no thread or process."""
