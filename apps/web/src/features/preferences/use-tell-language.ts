import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { useText } from '../../locales/use-text.ts';

/** Has agents use the language on screen. As a query, it is said again after a lost connection. */
export function useTellLanguage(): void {
  const { language } = useText();
  useQuery({
    queryKey: ['language', 'told', language],
    queryFn: () => api('setLanguage', { body: { language } }).then(() => language),
    gcTime: 0,
  });
}
