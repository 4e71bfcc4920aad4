### Reading a file: notes and errors.

snapshot-damaged = The table that came with this work is damaged. Ask for a new copy.
