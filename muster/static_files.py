from whitenoise.storage import CompressedManifestStaticFilesStorage

_RELATIVE_IMPORT = r'(?P<matched>"(?P<url>\.\.?/[\w/]+\.js)")'


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Our scripts import each other by hashed names too, so a browser can keep them all for good.

    Django's own switch for this trips over the comments in htmx's extensions.
    """

    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("js/*.js", ((_RELATIVE_IMPORT, '"%(url)s"'),)),
    )
