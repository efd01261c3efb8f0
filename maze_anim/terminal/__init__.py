"""The only importer of blessed: modes, signals, keys, and painting what changed."""

import os

QUERY_TIMEOUT = 0.3  # seconds

# Read when blessed is imported. Its own 10 s would stall a terminal that answers no queries.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", str(QUERY_TIMEOUT))
