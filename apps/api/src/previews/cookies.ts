/** Rumo's sign-in and a preview's pass, with the prefixes that they have over HTTPS. */
const rumosOwn = /^[\s=]*(__(Secure|Host)-)?rumo\./i;

const isSecure = (origin: string): boolean => origin.startsWith('https:');

/** With the prefix, a browser lets no neighbouring host set it. */
function passName(origin: string): string {
  return isSecure(origin) ? '__Host-rumo.preview' : 'rumo.preview';
}

function split(header = ''): string[] {
  return header
    .split(';')
    .map((each) => each.trim())
    .filter(Boolean);
}

export function passCookie(origin: string, pass: string): string {
  const secure = isSecure(origin) ? '; Secure' : '';
  return `${passName(origin)}=${pass}; Path=/; HttpOnly; SameSite=Lax${secure}`;
}

/** There can be several, since a script can add a cookie of the same name. */
export function passesIn(origin: string, header: string | undefined): string[] {
  const start = `${passName(origin)}=`;
  return split(header)
    .filter((each) => each.startsWith(start))
    .map((each) => each.slice(start.length));
}

export function withoutRumosCookies(header: string | undefined): string {
  return split(header)
    .filter((each) => !rumosOwn.test(each))
    .join('; ');
}

/** Of the cookies that a preview sets, drops those with Rumo's names, and keeps the rest to its own host. */
export function confineCookies(setCookies: string[]): string[] {
  return setCookies
    .filter((each) => !rumosOwn.test(each))
    .map((each) => each.replaceAll(/;\s*domain\s*=[^;]*/gi, ''));
}
