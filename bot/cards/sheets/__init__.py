"""Forms, a sheet's controls, and the bestiary."""
