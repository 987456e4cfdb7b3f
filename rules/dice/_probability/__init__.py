"""Works out the chance of every result, without rolling."""
