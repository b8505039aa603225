"""The tables that a campaign starts with. The author's page has none: all of these are ours."""
