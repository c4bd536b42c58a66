import { networkInterfaces } from 'node:os';

/** This computer's IPv4 address on its local network, if it is on one. */
export function lanAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  // Home routers hand out 192.168, while containers and VPNs tend to use the other private ranges.
  return addresses.find((address) => address.startsWith('192.168.')) ?? addresses.at(0);
}
