"""The live loop, shared by the builder and the house-rules form.

A browser posts one `Edit`. The view applies it, and `readouts` answers with what changed on the
`Page`.
"""
