import path from 'node:path';
import type { SealedKeys } from '@rumo/contract';

const keyFileIn = (dataDir: string): string => path.join(dataDir, 'secret.key');
const namesOf = (names: string[]): string => names.map((name) => `"${name}"`).join(', ');

function listKeys({ connections, projects, mcpServers = [], oidcProvider }: SealedKeys): string[] {
  return [
    ...(connections.length > 0 ? [`  Connections' keys: ${namesOf(connections)}`] : []),
    ...(projects.length > 0 ? [`  Projects' repository credentials: ${namesOf(projects)}`] : []),
    ...(mcpServers.length > 0 ? [`  MCP servers' secrets: ${namesOf(mcpServers)}`] : []),
    ...(oidcProvider ? [`  The sign-in provider's client secret: "${oidcProvider}"`] : []),
  ];
}

export function keysAfterBackup(keys: SealedKeys, dataDir: string): string {
  const listed = listKeys(keys);
  if (listed.length === 0)
    return 'No stored key depends on this secret.key, so a restore needs only this file.';
  return [
    `Stored keys are in it, encrypted. ${keyFileIn(dataDir)}, which opens them, is not.`,
    'Keep a copy of that file elsewhere, for "rumo restore --secret-key". Without it, these are lost:',
    ...listed,
  ].join('\n');
}

export function keysAfterRestore(keys: SealedKeys, dataDir: string, hasOldKey: boolean): string {
  const listed = listKeys(keys);
  if (listed.length === 0) return 'The archive has no stored keys.';
  if (hasOldKey) return 'Stored keys work, since this installation has the old secret.key.';
  return [
    'Without the old secret.key, these stored keys cannot be read:',
    ...listed,
    `If you have that file, copy it to ${keyFileIn(dataDir)} before you start Rumo. If not:`,
    ...(keys.connections.length > 0 ? ["  Enter each connection's key again in Settings."] : []),
    ...(keys.projects.length > 0 ? ["  Enter a new access token in each project's settings."] : []),
    ...(keys.mcpServers?.length ? ["  Enter each MCP server's secrets again in Settings."] : []),
    ...(keys.oidcProvider
      ? [
          '  Enter the client secret again in Settings. An admin with no password first needs "rumo reset-password".',
        ]
      : []),
  ].join('\n');
}
