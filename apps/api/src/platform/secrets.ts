import {
  createCipheriv,
  createDecipheriv,
  hash,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';

const cipher = 'aes-256-gcm';
const nonceBytes = 12;
const tagBytes = 16;

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function digestOf(value: string): string {
  return hash('sha256', value);
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', expected, 'buffer'));
}

export function keyFileIn(dataDir: string): string {
  return path.join(dataDir, 'secret.key');
}

export function readKeyFile(file: string): string {
  return readFileSync(file, 'utf8').trim();
}

function derive(key: string, purpose: string): Buffer {
  return Buffer.from(hkdfSync('sha256', key, '', purpose, 32));
}

/** Tells one key from another, and gives away nothing of either. */
export function fingerprintOf(key: string): string {
  return derive(key, 'fingerprint').toString('hex');
}

/** Linking is atomic and never overwrites, so processes that start together agree on one key. */
function createKeyFile(file: string, key: string): void {
  const draft = `${file}.${randomToken()}`;
  writeFileSync(draft, `${key}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}

/** Makes this the folder's key. One that it replaces is kept, since nothing could make it again. */
export function installKey(dataDir: string, key: string): void {
  const file = keyFileIn(dataDir);
  if (existsSync(file) && readKeyFile(file) !== key) renameSync(file, `${file}.replaced`);
  createKeyFile(file, key);
}

/** Every secret of an installation, derived from `secret.key` in its data folder. */
export class Secrets {
  readonly #root: string;

  constructor(dataDir: string) {
    const file = keyFileIn(dataDir);
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) createKeyFile(file, randomToken());
    this.#root = readKeyFile(file);
  }

  get fingerprint(): string {
    return fingerprintOf(this.#root);
  }

  token(purpose: 'cookies' | 'engine' | 'previews'): string {
    return derive(this.#root, purpose).toString('base64url');
  }

  seal(plain: string): string {
    const nonce = randomBytes(nonceBytes);
    const sealer = createCipheriv(cipher, derive(this.#root, 'storage'), nonce);
    const body = Buffer.concat([sealer.update(plain), sealer.final()]);
    return Buffer.concat([nonce, sealer.getAuthTag(), body]).toString('base64');
  }

  /** `null` when there is no value, or when it was sealed under another `secret.key`. */
  unseal(sealed: string | null): string | null {
    if (sealed === null) return null;
    const bytes = Buffer.from(sealed, 'base64');
    try {
      const opener = createDecipheriv(
        cipher,
        derive(this.#root, 'storage'),
        bytes.subarray(0, nonceBytes),
      );
      opener.setAuthTag(bytes.subarray(nonceBytes, nonceBytes + tagBytes));
      return Buffer.concat([
        opener.update(bytes.subarray(nonceBytes + tagBytes)),
        opener.final(),
      ]).toString();
    } catch {
      return null;
    }
  }
}
