"""Reads a list of tables with their exports as JSON, and prints what the exports predict however each is loaded."""

import csv
import json
import sqlite3
import sys

import duckdb
import pandas as pd


def predictions(path, python, sql):
    module = {}
    exec(compile(python.encode(), "tree.py", "exec"), module)  # noqa: S102 - running the export is the test
    predict = module["predict"]
    with open(path, encoding="utf-8", newline="") as file:
        separator = ";" if ";" in file.readline() else ","
        file.seek(0)
        texts = list(csv.DictReader(file, delimiter=separator))
    frame = pd.read_csv(path, sep=separator)
    exact = pd.read_csv(path, sep=separator, keep_default_na=False, na_values=[""])

    def in_sqlite(table):
        database = sqlite3.connect(":memory:")
        table.to_sql("rows", database, index=False)
        return [found for (found,) in database.execute(f"SELECT {sql} FROM rows ORDER BY rowid")]

    def in_duckdb(table):
        return [found for (found,) in table.query("rows", f"SELECT {sql} FROM rows").fetchall()]

    sniffed = duckdb.read_csv(path, header=True, sep=separator)
    return {
        "Python, on texts": [predict(row) for row in texts],
        "Python, on pandas": list(frame.apply(predict, axis=1)),
        "Python, on pandas' records": [predict(row) for row in frame.to_dict("records")],
        "Python, on pandas' nullable types": list(frame.convert_dtypes().apply(predict, axis=1)),
        "Python, on DuckDB's frame": list(sniffed.df().apply(predict, axis=1)),
        "SQLite, on texts": in_sqlite(pd.DataFrame(texts)),
        "SQLite, from pandas": in_sqlite(exact),
        "DuckDB, from the file": in_duckdb(sniffed),
        "DuckDB, from pandas": in_duckdb(duckdb.from_df(exact)),
    }


json.dump([predictions(**table) for table in json.load(sys.stdin.buffer)], sys.stdout)
