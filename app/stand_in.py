"""python stand_in.py FOLDER NAME ARGUMENTS…: plays the browser or Tailscale, and notes how it was started."""

import json
import os
import sys
import time
from pathlib import Path

folder, name, *arguments = sys.argv[1:]
draft = Path(folder, f"{name}.draft")
draft.write_text(json.dumps({"arguments": arguments, "environment": dict(os.environ)}))
draft.replace(draft.with_suffix(".json"))
if name == "tailscale":
    print("https://smoke.example.ts.net/", flush=True)
    time.sleep(600)
