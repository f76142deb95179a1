"""What people type and upload, in either language, turned into values or into a refusal that says why not.

`words` matches what is typed, `fields` knows stats and weapons, `rolls` reads dice, `reader` sheets, `formats` files.
"""
