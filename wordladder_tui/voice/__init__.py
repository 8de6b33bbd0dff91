"""Speech in and out. Only `models`, `sound` and the text rules work without the `voice` extra."""

import os

# These libraries would otherwise report their use. They read this when they are imported.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
