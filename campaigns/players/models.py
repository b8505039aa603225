from django.contrib.auth.models import AbstractUser


class Player(AbstractUser):
    """Anyone with an account. Being a GM is a seat in a campaign, not a kind of account."""
