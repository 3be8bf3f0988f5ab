"""Finds the addresses of this computer that a phone is likeliest to reach."""

import re
from ipaddress import ip_address

import ifaddr

# What virtual machines, containers and tunnels call their adapters on Linux, macOS and Windows.
_VIRTUAL_NAME = re.compile(
    r"virtual|vbox|vmware|vmnet|hyper-v|vethernet|wsl|docker|podman|parallels|vpn|wireguard|tailscale|zerotier"
    r"|loopback|bluetooth|^(veth|virbr|vnic|lx[cd]br|br-|bridge[0-9]{3}|cni|u?tun|tap|wg|zt|ppp)",
    re.IGNORECASE,
)
# The default networks of VirtualBox, Docker Machine, libvirt, Windows' hotspot, Docker and Parallels.
_VIRTUAL_NETWORKS = ("192.168.56.", "192.168.99.", "192.168.122.", "192.168.137.", "172.17.", "10.211.55.")


def network_addresses() -> list[str]:
    """Returns the IPv4 addresses: real adapters first, and among them those of a typical home network."""
    ranks = {
        ip.ip: _rank(ip.ip, adapter.nice_name, ip.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }
    return sorted(ranks, key=lambda address: (ranks[address], address))


def _rank(address: str, *names: str) -> tuple[bool, ...]:
    """Returns a sort key that puts the addresses that a phone is likeliest to reach first."""
    return (
        any(_VIRTUAL_NAME.search(name) for name in names),
        address.startswith(_VIRTUAL_NETWORKS),
        address.endswith(".1"),  # on a real network, that is the router
        not ip_address(address).is_private,
        not address.startswith("192.168."),
    )
