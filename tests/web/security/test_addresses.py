import ifaddr

from euchre.web.security import addresses

HYPER_V = "Hyper-V Virtual Ethernet Adapter"


def adapter(maker, shown, ip):
    return ifaddr.Adapter("{GUID}", maker, [ifaddr.IP(ip, 24, shown)])


def test_windows_adapters_that_lead_nowhere_are_passed_over(monkeypatch):
    monkeypatch.setattr(addresses, "unplugged_adapters", lambda: {"Ethernet"})
    useless = [
        adapter("Realtek PCIe GbE", "Ethernet", "192.168.0.9"),
        adapter(HYPER_V, "vEthernet (Default Switch)", "192.168.80.1"),
        adapter("Virtuelt Ethernet-kort", "vEthernet (WSL)", "172.20.16.1"),
    ]
    wifi = adapter("Intel(R) Wi-Fi 6", "Wi-Fi", "10.0.0.7")
    external = adapter(f"{HYPER_V} #2", "vEthernet (External)", "192.168.1.20")
    assert addresses.home_address(useless) is None
    assert addresses.home_address([*useless, external]) == "192.168.1.20"
    assert addresses.home_address([*useless, external, wifi]) == "10.0.0.7"
