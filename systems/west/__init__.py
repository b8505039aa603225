"""The West That Wasn't, also called Past Participle."""
