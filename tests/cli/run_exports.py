"""Reads a tree's exports and some rows as JSON, and prints what each export predicts for them."""

import csv
import io
import json
import sqlite3
import sys

given = json.load(sys.stdin.buffer, parse_int=float)
names, rows = given["names"], given["rows"]

module = {}
exec(compile(given["python"].encode(), "tree.py", "exec"), module)  # noqa: S102 - running the export is the test

database = sqlite3.connect(":memory:")
columns = ", ".join('"' + name.replace('"', '""') + '"' for name in names)
database.execute(f"CREATE TABLE rows ({columns})")
database.executemany(f"INSERT INTO rows VALUES ({', '.join('?' * len(names))})", rows)

predictions = {
    "python": [module["predict"](dict(zip(names, row))) for row in rows],
    "sql": [found for (found,) in database.execute(f"SELECT {given['sql']} FROM rows ORDER BY rowid")],
    "engine": [cells[-1] for cells in csv.reader(io.StringIO(given["csv"], newline=""))][1:],
}
json.dump(predictions, sys.stdout)
