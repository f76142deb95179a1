"""What people type and upload, in either language, turned into values or into a refusal that says why not."""
