"""`aggie site`: the page, Pyodide and Aggie as files for any plain host."""
