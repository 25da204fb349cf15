import { holdsAll, piecesOf, type Project, type RefChoice } from '@rumo/contract';
import { SearchDialog, Spinner, type Suggestion } from '@rumo/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Check, ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { api } from '../../../api/client.ts';
import { DialogButton } from '../../../components/DialogButton.tsx';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useDebounced } from '../../../timing/use-debounced.ts';
import { refIcons, refLabel } from './ref-label.ts';
import styles from './Refs.module.css';
import type { DraftRef } from './use-draft-ref.ts';

interface RefPickerProps {
  project: Project;
  draft: DraftRef;
  /** Called once the dialog has let go of the focus. */
  onChosen: () => void;
}

function RefDialog({
  project: { id: projectId, baseBranch },
  draft,
  onChosen,
  onClose,
}: RefPickerProps & { onClose: () => void }): ReactNode {
  const text = useText();
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim());
  const findRefs = (words: string) => ({
    queryKey: ['refs', projectId, words],
    queryFn: async () =>
      (await api('findRefs', { params: { projectId }, query: { q: words } })).items,
    gcTime: 0,
  });
  const found = useQuery({ ...findRefs(q), placeholderData: keepPreviousData });
  const usual = useQuery(findRefs(''));
  const isBehind =
    q !== typed.trim() || found.isPlaceholderData || found.isPending || usual.isPending;
  const isMatch = (each: RefChoice): boolean => holdsAll(refLabel(each, text), piecesOf(typed));

  // A commit or a pull request that was typed is in no list, nor is the uncommitted work in a member's.
  const isUnlisted = usual.data?.every(({ ref }) => ref !== draft.about?.ref);
  const choices = [
    ...(draft.about && isUnlisted && typed === '' ? [draft.about] : []),
    // Enter must not take what no longer matches.
    ...(found.data ?? []).filter((each) => !isBehind || isMatch(each)),
    // These are freshly fetched, and are found by their names in the person's language too.
    ...(usual.data ?? []).filter(isMatch),
  ].filter((each, index, all) => all.findIndex(({ ref }) => ref === each.ref) === index);

  function toSuggestion(choice: RefChoice): Suggestion {
    const about = choice.kind === 'branch' && choice.ref === baseBranch ? null : choice;
    return {
      id: choice.ref,
      group: about ? text.refs.groups[choice.kind] : text.projects.baseBranch,
      icon: refIcons[choice.kind],
      title: <bdi>{refLabel(choice, text)}</bdi>,
      aside: about?.ref === draft.about?.ref && <Check />,
      pick() {
        draft.choose(about);
        flushSync(onClose);
        onChosen();
      },
    };
  }

  const matches = choices.map(toSuggestion);
  const groups = matches.map(({ group }) => group);

  return (
    <SearchDialog
      title={text.refs.title}
      placeholder={text.refs.placeholder}
      closeLabel={text.common.close}
      typed={typed}
      onType={setTyped}
      matches={matches.toSorted((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group))}
      onClose={onClose}
    >
      {found.error ? (
        <ProblemNotice error={found.error} onRetry={found.refetch} />
      ) : (
        choices.length === 0 &&
        (isBehind ? (
          <>
            <Spinner /> {text.common.loading}
          </>
        ) : (
          text.refs.noMatch
        ))
      )}
    </SearchDialog>
  );
}

/** Shows what the next message is about, and changes it. The source is fetched only once it is opened. */
export function RefPicker(props: RefPickerProps): ReactNode {
  const { project, draft } = props;
  const text = useText();
  const shown = draft.about ?? { ref: project.baseBranch, kind: 'branch' };
  const label = refLabel(shown, text);
  return (
    <span className={styles.picker} data-is-base={draft.about === null}>
      <DialogButton
        variant="quiet"
        icon={refIcons[shown.kind]}
        aria-label={text.refs.change(label)}
        dialog={(close) => <RefDialog {...props} onClose={close} />}
      >
        <bdi>{label}</bdi>
        <ChevronDown />
      </DialogButton>
    </span>
  );
}
