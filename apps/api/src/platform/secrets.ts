import {
  createCipheriv,
  createDecipheriv,
  hash,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/** Linking is atomic and never overwrites, so processes that start together agree on one key. */
function createKeyFile(file: string): void {
  const draft = `${file}.${randomToken()}`;
  writeFileSync(draft, `${randomToken()}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}

/** Every secret of an installation, derived from `secret.key` in its data folder. */
export class Secrets {
  readonly #root: string;

  constructor(dataDir: string) {
    const file = path.join(dataDir, 'secret.key');
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) createKeyFile(file);
    this.#root = readFileSync(file, 'utf8').trim();
  }

  #derive(purpose: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.#root, '', purpose, 32));
  }

  token(purpose: 'cookies' | 'engine'): string {
    return this.#derive(purpose).toString('base64url');
  }

  seal(plain: string): string {
    const nonce = randomBytes(nonceBytes);
    const sealer = createCipheriv(cipher, this.#derive('storage'), nonce);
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
        this.#derive('storage'),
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
