"""A real OpenID provider on loopback: Django OAuth Toolkit, which shares no code with our client."""

import tempfile
import threading
from contextlib import contextmanager
from functools import cache

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import include, path
from joserfc.jwk import RSAKey
from werkzeug.serving import make_server

CLIENT = {
    "CLIENT_ID": "armwise",
    "CLIENT_SECRET": "only for tests",
    "REDIRECT_URL": "http://localhost/single-sign-on",
}
urlpatterns = []


def _log_in(request):
    """Whoever the browser says, since the provider's own passwords are not under test."""
    from django.contrib.auth import get_user_model, login

    if name := request.GET.get("as"):
        login(request, get_user_model().objects.get_or_create(username=name)[0])
    return HttpResponse("Who are you?")


@cache
def _application():
    folder = tempfile.TemporaryDirectory()
    settings.configure(
        SECRET_KEY="only for tests",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        LOGIN_URL="/login",
        LOGGING_CONFIG=None,
        TIME_ZONE=None,
        INSTALLED_APPS=[
            *(f"django.contrib.{app}" for app in ("auth", "contenttypes", "sessions")),
            "oauth2_provider",
        ],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
        ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{folder.name}/provider.db"}},
        OAUTH2_PROVIDER={
            "OIDC_ENABLED": True,
            "OIDC_RSA_PRIVATE_KEY": RSAKey.generate_key(2048).as_pem(private=True).decode(),
            "SCOPES": {"openid": "Who you are"},
            "ID_TOKEN_EXPIRE_SECONDS": 3600,
            "PKCE_REQUIRED": True,
        },
    )
    django.setup()
    call_command("migrate", verbosity=0)
    from oauth2_provider.models import Application

    urlpatterns.extend([path("login", _log_in), path("o/", include("oauth2_provider.urls"))])
    Application.objects.create(
        client_id=CLIENT["CLIENT_ID"],
        client_secret=CLIENT["CLIENT_SECRET"],
        hash_client_secret=False,
        redirect_uris=CLIENT["REDIRECT_URL"],
        client_type="confidential",
        authorization_grant_type="authorization-code",
        algorithm="RS256",
        skip_authorization=True,
    )
    django.db.connections.close_all()
    return get_wsgi_application(), folder


@contextmanager
def providing():
    """Yields the server and its issuer."""
    server = make_server("127.0.0.1", 0, _application()[0], threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield server, f"http://127.0.0.1:{server.server_port}/o"
    finally:
        server.shutdown()
