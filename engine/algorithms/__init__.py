"""One module or package for each algorithm, behind the protocol in `protocol.py`."""
