/** Hardware behind a range of I/O ports. */
export interface PortDevice {
  read?(port: number): number;
  write?(port: number, byte: number): void;
  /** The machine time at which the bits of `mask` next change, so that WAIT need not poll. */
  nextChange?(port: number, mask: number): number;
}

/** What a port reads when no card answers. */
export const OPEN_BUS = 0xff;
/** What an INP or an OUT takes on a 486. */
export const ACCESS_MICROSECONDS = 10;

const devices = new Map<number, PortDevice>();

/** Connects a device to the ports from `first` to `last`. It stays through power-on. */
export function connectPorts(first: number, last: number, device: PortDevice): void {
  for (let port = first; port <= last; port++) devices.set(port, device);
}

export function deviceAt(port: number): PortDevice | undefined {
  return devices.get(port);
}

export function readPort(port: number): number {
  return devices.get(port)?.read?.(port) ?? OPEN_BUS;
}

export function writePort(port: number, value: number): void {
  devices.get(port)?.write?.(port, value & 0xff);
}
