"""Settings for every way of running the site. docs/hosting.md lists the environment variables."""

from pathlib import Path

import environ
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from chargen_site import data_dir, environment
from systems import registry

env = environ.Env()
DAY = 24 * 60 * 60
MB = 2**20

DATA_DIR = data_dir.path()
PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DEBUG = env.bool("CHARGEN_DEBUG", default=False)
SECRET_KEY = data_dir.secret_key()

# The application

INSTALLED_APPS = [
    "chargen_site",
    "campaigns",
    "campaigns.players",
    "campaigns.characters",
    *registry.app_names(),
    "allauth",
    "allauth.account",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "chargen_site.middleware.health_check",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "chargen_site.middleware.size_limit",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    # Ahead of the CSRF check, so that an expired sign-in is reported as just that.
    "campaigns.players.middleware.SignInRequiredMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]
ROOT_URLCONF = "chargen_site.urls"
WSGI_APPLICATION = "chargen_site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {"environment": "campaigns.jinja.environment"},
    },
]
LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = environment.time_zone()

# The database

SQLITE = "django.db.backends.sqlite3"
database = environment.database() or {"ENGINE": SQLITE, "NAME": DATA_DIR / "chargen.sqlite3"}
if database["ENGINE"] == SQLITE:
    # Writers queue for the lock, and an acknowledged edit survives a power cut.
    database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    database["OPTIONS"] = {"connect_timeout": 5, **database.get("OPTIONS", {})}
DATABASES = {"default": {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, **database}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Only rate limits are cached. They live in the database so that app servers share them.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "rate_limits",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}

# Static files: `chargen serve` collects them; otherwise they are served from where they lie.

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "systems.fonts.TypefaceFinder",
]
if env.bool("CHARGEN_COLLECTED_STATIC", default=False):
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {
        "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}
    }
else:
    WHITENOISE_USE_FINDERS = True

# Where the site is, and what guards it

public = environment.public_url()
PUBLIC_URL = public.geturl()
ALLOWED_HOSTS = ["127.0.0.1", "[::1]", "localhost"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(public.netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if public.scheme == "https":
    # A proxy in front handles HTTPS, and says so in headers that it alone sets.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    ALLAUTH_TRUSTED_PROXY_COUNT = env.int("CHARGEN_PROXIES", default=1)
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = public.netloc
    SECURE_HSTS_SECONDS = 365 * DAY
    # HSTS for subdomains, and its preloading, bind a whole domain: not one site's decision.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
CSRF_FAILURE_VIEW = "chargen_site.errors.stale_form"
MAX_REQUEST_BYTES = 128 * MB
DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * MB
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

# Accounts

AUTH_USER_MODEL = "players.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 3 * DAY
# Long enough for a group that meets once a month.
SESSION_COOKIE_AGE = 90 * DAY
ACCOUNT_ADAPTER = "campaigns.players.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "campaigns.players.forms.SignInForm",
    "signup": "campaigns.players.forms.SignUpForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
# A whole club may share one address, so the tight limits are on a name or an account.
ACCOUNT_RATE_LIMITS = {
    "login": "120/m/ip",
    "login_failed": "60/5m/ip,10/5m/key",
    "signup": "60/m/ip",
    "forgot_password": "5/m/ip",
    "change_password": "10/m/user",
    "invitation": "120/m/ip",
    "print": "30/m/user",
    "import": "30/m/user",
    "export": "60/m/user",
}

# Mail is optional.

MAIL_CONFIGURED = bool(environment.text("EMAIL_URL"))
globals().update(environment.mail())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("CHARGEN_MAIL_FROM", f"chargen@{ALLOWED_HOSTS[-1]}")

# Refusals, errors and what the owner does go to standard error.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"without_tokens": {"()": "chargen_site.logs.WithoutTokens"}},
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "filters": ["without_tokens"],
            "formatter": "line",
        }
    },
    "root": {"handlers": ["stderr"], "level": "INFO"},
    "loggers": {"django": {"handlers": [], "level": "INFO"}},
}
