"""Random tables: reading them as people write them, their chances, and rolling on them."""

from rules.tables._limits import MAX_BYTES, MAX_DEPTH, MAX_ROWS
from rules.tables._marks import SEVERITIES, Marks, foe_keys, in_words, read_marks, table_names
from rules.tables._reading import Reading, read_file, read_table, text_of_file, write_table
from rules.tables._rolling import Source, TableRoll, never_finishes, roll_table
from rules.tables._table import Row, Table, ranged_table, weighted_table, with_tables_named

__all__ = [
    "MAX_BYTES",
    "MAX_DEPTH",
    "MAX_ROWS",
    "SEVERITIES",
    "Marks",
    "Reading",
    "Row",
    "Source",
    "Table",
    "TableRoll",
    "foe_keys",
    "in_words",
    "never_finishes",
    "ranged_table",
    "read_file",
    "read_marks",
    "read_table",
    "roll_table",
    "table_names",
    "text_of_file",
    "weighted_table",
    "with_tables_named",
    "write_table",
]
