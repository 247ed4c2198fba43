"""The host on a computer: uvicorn, guards and limits, the Wi-Fi and the worker pool."""
