"""What characters and gods are to each other, as one viewer may see it."""
