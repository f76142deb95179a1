"""Getting better: care, patches and rest."""
