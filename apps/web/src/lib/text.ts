import { createContext, use } from 'react';
import { en } from '../locales/en/index.ts';

/** English defines the shape, so a language that lacks a key or an argument does not compile. */
export type Catalogue = typeof en;

const CatalogueContext = createContext<Catalogue>(en);

export function useText(): Catalogue {
  return use(CatalogueContext);
}
