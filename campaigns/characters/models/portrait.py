from django.db import models

from campaigns.characters.models.character import Character


class Portrait(models.Model):
    """In the database, so that backups include it and app servers share it."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True)
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait of {self.character}"
