import { I18nProvider } from '@rumo/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useLayoutEffect } from 'react';
import { languageOf, loadLanguage } from '../locales/languages.ts';
import { CatalogueContext } from '../locales/use-text.ts';
import { preferences } from '../storage/preferences.ts';
import { useStored } from '../storage/stored.ts';

/** Shows the app in the person's language and theme. */
export function Preferred({ children }: { children: ReactNode }): ReactNode {
  const theme = useStored(preferences.theme);
  const chosen = useStored(preferences.language);
  const wanted = chosen === 'browser' ? languageOf(navigator.languages) : chosen;
  const { data } = useQuery({
    queryKey: ['language', wanted],
    queryFn: loadLanguage[wanted],
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: 'static',
    retry: true,
  });
  const language = data?.catalogue.language ?? wanted;

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  return (
    data && (
      <CatalogueContext value={data.catalogue}>
        <I18nProvider locale={language}>{children}</I18nProvider>
      </CatalogueContext>
    )
  );
}
