"""Reads exported Python and a predicted file as JSON, and prints both their predictions for each row."""

import csv
import io
import json
import sys

given = json.load(sys.stdin.buffer)
module = {}
exec(compile(given["python"].encode(), "model.py", "exec"), module)  # noqa: S102 - running the export is the test
rows = csv.DictReader(io.StringIO(given["csv"], newline=""))
json.dump([[module["predict"](row), row["prediction"]] for row in rows], sys.stdout)
