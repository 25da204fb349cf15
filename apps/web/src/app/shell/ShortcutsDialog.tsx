import { Dialog, Muted, Stack, Table } from '@rumo/ui';
import { Fragment, type ReactNode } from 'react';
import { useText } from '../../locales/use-text.ts';
import { diffShortcuts, keysAsPrinted, shortcuts } from '../../shell/shortcuts.ts';

const names = Object.keys(shortcuts) as (keyof typeof shortcuts)[];
const diffNames = Object.keys(diffShortcuts) as (keyof typeof diffShortcuts)[];

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { shortcuts: text, common, diff } = useText();
  const printed = (keys: string): ReactNode => (
    <Fragment key={keys}>
      {' '}
      <kbd>{keysAsPrinted(keys)}</kbd>
    </Fragment>
  );
  return (
    <Dialog isDismissable title={text.title} closeLabel={common.close} onClose={onClose}>
      <Stack>
        <Table
          columns={[text.action, text.keys]}
          rows={names.map((name) => [text.actions[name], shortcuts[name].map(printed)])}
        />
        <Table
          columns={[diff.inDiff, text.keys]}
          rows={diffNames.map((name) => [diff.shortcuts[name], diffShortcuts[name].map(printed)])}
        />
        <Muted>{text.note}</Muted>
      </Stack>
    </Dialog>
  );
}
