// My first try at the queens.
