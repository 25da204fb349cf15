import { type Actor, agentName } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { peopleQuery } from '../../api/queries.ts';
import { useText } from '../../locales/use-text.ts';

export function useActorName({ kind, id }: Actor): string {
  const text = useText();
  const { data: people } = useQuery({ ...peopleQuery, staleTime: Infinity });
  if (kind === 'system') return text.common.product;
  if (kind === 'agent') {
    const { data: agent } = agentName.safeParse(id);
    return agent ? text.agents[agent] : id;
  }
  return people
    ? (people.find((person) => person.id === id)?.name ?? text.accounts.builtInAdmin)
    : '';
}
