import { createContext, use } from 'react';
import type { catalogue } from './en/index.ts';

/** English defines the shape, so a language that lacks a key does not compile. */
export type Catalogue = typeof catalogue;

export const CatalogueContext = createContext<Catalogue | null>(null);

export function useText(): Catalogue {
  const text = use(CatalogueContext);
  if (!text) throw new Error('This belongs under Preferred');
  return text;
}
