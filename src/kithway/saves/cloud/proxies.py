"""Connects through the proxy that the player's system or environment names, if it names one."""

from urllib.request import getproxies, proxy_bypass

import httpx
from socksio import SOCKSError

from kithway.language import phrase
from kithway.saves.cloud.errors import CloudError


class _Transport(httpx.HTTPTransport):
    def handle_request(self, request: httpx.Request) -> httpx.Response:
        try:
            return super().handle_request(request)
        except SOCKSError as error:  # httpx lets these through.
            raise httpx.ProxyError(f"SOCKS proxy: {error}") from error


def transport_to(url: httpx.URL, *, direct: bool) -> httpx.BaseTransport:
    """The standard library reads the settings: httpx would refuse them all for one that it cannot parse."""
    proxies = {} if direct or proxy_bypass(url.netloc.decode()) else getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if proxy:
        # Desktops write socks:// for SOCKS 5.
        proxy = proxy.replace("socks://", "socks5://") if "://" in proxy else f"http://{proxy}"
    try:
        # Loading the certificates is slow, and plain HTTP has no use for them.
        return _Transport(proxy=proxy, verify=url.scheme == "https")
    except (httpx.InvalidURL, ValueError):
        # Its address may hold a password, so it is not repeated.
        message = phrase("This device's proxy cannot be used. It must be http://, https:// or socks5://.")
        raise CloudError(message) from None
