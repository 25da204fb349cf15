/** A `Host` header, or a URL's `host`, that names the machine itself. */
export const loopbackHost = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/;

export function isLoopback(address: string): boolean {
  return loopbackHost.test(URL.parse(address)?.host ?? '');
}

/** Whether a secret or a sign-in may be sent to this address. */
export function isPrivateChannel(address: string): boolean {
  const protocol = URL.parse(address)?.protocol;
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(address));
}
