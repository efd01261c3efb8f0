"""The only importer of blessed: modes, signals, keys, and painting what changed."""

import os

# Read when blessed is imported. Its own 10 s would stall a terminal that answers no queries.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")
