import { toStorable } from '@rumo/contract';

export type Secrets = Record<string, string>;

/** A shorter value is a setting, such as `true`, and taking it out would spoil ordinary text. */
const shortestSecret = 6;

/** Text from a server, fit to be stored and shown. Call it before any cut, which could leave a part of a secret. */
export function withoutSecrets(text: string, secrets: Secrets): string {
  const forms = Object.values(secrets)
    .flatMap((value) => [value, value.replace(/^(Bearer|Basic|Token) +/i, '')])
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value)])
    .filter(({ length }) => length >= shortestSecret)
    .toSorted((a, b) => b.length - a.length);
  return toStorable(forms.reduce((left, form) => left.replaceAll(form, '[secret]'), text));
}
