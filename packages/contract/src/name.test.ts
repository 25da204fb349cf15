import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseTag, sessionLabel } from './label.ts';
import { optionalName } from './name.ts';
import { normalizeName } from './normalize-name.ts';

const family = '👨‍👩‍👧‍👦';

describe('a name', () => {
  test.each([
    ['  Sign-in \t\n flow\u00A0 ', 'Sign-in flow'],
    ['ideac\u0327a\u0303o', 'ideação'],
    ['\u200B pasted \uFEFF', 'pasted'],
    ['bell\u0007', 'bell'],
    ['❤️', '❤️'],
    [`${'字'.repeat(79)}${family}`, `${'字'.repeat(79)}${family}`],
    [`   ${'a'.repeat(80)}   `, 'a'.repeat(80)],
  ])('%j is stored as %j', (input, stored) => {
    expect(optionalName.parse(input)).toBe(stored);
  });

  test.each(['', '   ', '\u200B\u200D\u2060', ' \u3164 ', '\u2800', '\u202E', null])(
    '%j is no name',
    (input) => {
      expect(optionalName.parse(input)).toBeNull();
    },
  );

  test.each([
    ['81 letters', 'a'.repeat(81)],
    ['one letter under a thousand accents', `x${'\u0301'.repeat(1000)}`],
    ['a NUL', 'a\0b'],
    ['a lone surrogate', 'a\uD800'],
  ])('with %s is refused', (_case, input) => {
    expect(optionalName.safeParse(input).success).toBe(false);
  });

  test('is unchanged by being saved again', () => {
    const awkward = fc.constantFrom(' ', '\t', '\u200B', '\u0301', '\u0007', '\u2000', 'e', family);
    fc.assert(
      fc.property(
        fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary' })) }),
        (input) => {
          const name = normalizeName(input);
          expect(normalizeName(name ?? '')).toBe(name);
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test('the label is the name and the hashtag, or the hashtag alone', () => {
  expect(sessionLabel({ name: 'Auth', hashtag: '#a1b2c3d4' })).toBe('Auth · #a1b2c3d4');
  expect(sessionLabel({ name: null, hashtag: '#a1b2c3d4' })).toBe('#a1b2c3d4');
});

test.each([
  ['#A1B2C3D4', 'a1b2c3d4'],
  [' a1b2c3d4 ', 'a1b2c3d4'],
  ['a1b2c3d', null],
  ['#a1b2c3dz', null],
])('the hashtag %j is read as %j', (input, tag) => {
  expect(parseTag(input)).toBe(tag);
});
