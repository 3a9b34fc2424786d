import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';
export const LAST_PORT = 65_535;
/** Home routers first, then offices, then what is more often a container's bridge or a tunnel. */
const LIKELIEST = [/^192\.168\./, /^10\./, /^172\./, /^(?!169\.254\.)/, /^/];

/** This computer's IPv4 addresses, starting with the one that phones are likeliest to reach. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  const rank = (address: string): number => LIKELIEST.findIndex((pattern) => pattern.test(address));
  return Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/** As a browser writes it, which is without the port when that is 80. */
export function originOf(address: string, port: number): string {
  return new URL(`http://${address}:${port}`).origin;
}
