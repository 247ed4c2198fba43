"""The host in a browser: the same API in a Web Worker."""
