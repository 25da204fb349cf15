import { agentName, type Connection } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { connectionStatusQuery, projectsQuery } from '../../api/queries.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { useText } from '../../locales/use-text.ts';

/** Removing a connection sends its projects' code to another, so the confirmation names both. */
export function RemoveConnectionButton({
  connection,
  label,
}: {
  connection: Connection;
  label: string;
}): ReactNode {
  const { connections: text, common } = useText();
  const { data: projects } = useQuery(projectsQuery);
  const { data: status } = useQuery(connectionStatusQuery);
  const chosenBy = (projects ?? [])
    .filter((project) =>
      agentName.options.some((role) => project[`${role}ConnectionId`] === connection.id),
    )
    .map(({ name }) => name);
  // They come oldest first, and the oldest takes the place of a default that is removed.
  const others = status?.choices.filter(({ id }) => id !== connection.id) ?? [];
  const heir = others.find(({ isDefault }) => isDefault) ?? others[0];

  const words = text.removing(label);
  const consequences = [
    chosenBy.length > 0 && text.afterRemoval.chosenBy(chosenBy),
    heir ? text.afterRemoval.heir(heir.label) : text.afterRemoval.noneLeft,
    words.consequence,
  ];
  return (
    <ConfirmButton
      variant="quiet"
      icon={Trash2}
      aria-label={common.removeNamed(label)}
      isDisabled={!projects || !status}
      topic="connections"
      words={{ ...words, consequence: consequences.filter(Boolean).join(' ') }}
      onConfirm={() => api('deleteConnection', { params: { connectionId: connection.id } })}
    />
  );
}
