import { type Language, languages } from '@rumo/contract';
import type { Catalogue } from './use-text.ts';

/** Each by its own name, so that its readers find it in any other. */
export const languageNames: Record<Language, string> = {
  en: 'English',
  'pt-BR': 'Português (Brasil)',
  'zh-CN': '简体中文',
};

export const loadLanguage: Record<Language, () => Promise<{ catalogue: Catalogue }>> = {
  en: () => import('./en/index.ts'),
  'pt-BR': () => import('./pt-BR/index.ts'),
  'zh-CN': () => import('./zh-CN/index.ts'),
};

const withoutRegion = (tag: string): string => tag.toLowerCase().replace(/-.*/, '');

/** The first of the browser's languages that Rumo has in any variant. */
export function languageOf(wanted: readonly string[]): Language {
  const known = wanted.flatMap((tag) =>
    languages.filter((each) => withoutRegion(each) === withoutRegion(tag)),
  );
  return known[0] ?? 'en';
}
