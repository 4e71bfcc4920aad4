### Reading a file: notes and errors.
