import { hash } from 'node:crypto';

/** Providers take 64 characters, and a coding agent puts a prefix such as `mcp__rumo__` in front. */
const maxCharacters = 50;
const serverCharacters = 16;
const digestCharacters = 8;

function plain(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]+/gi, '_')
    .replace(/^_|_$/g, '');
}

interface Offer {
  server: { id: string; name: string };
  tool: { name: string };
}

function readableName({ server, tool }: Offer): string {
  const prefix = plain(server.name).toLowerCase().slice(0, serverCharacters);
  return `${/^[a-z]/.test(prefix) ? prefix : `server${prefix}`}__${plain(tool.name)}`;
}

/**
 * Gives each tool a name that every provider accepts, and that no other has. None of Rumo's own tools
 * has two underscores in a row, so none can be replaced.
 */
export function nameTools<Each extends Offer>(offers: Each[]): [name: string, offer: Each][] {
  const names = offers.map(readableName);
  return offers.map((offer) => {
    const name = readableName(offer);
    if (name.length <= maxCharacters && names.indexOf(name) === names.lastIndexOf(name))
      return [name, offer];
    const digest = hash('sha256', offer.server.id + offer.tool.name).slice(0, digestCharacters);
    return [`${name.slice(0, maxCharacters - digestCharacters - 2)}__${digest}`, offer];
  });
}
