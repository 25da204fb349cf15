import type { McpServer, McpTest, Project } from '@rumo/contract';
import { Button, Muted, Notice, Select } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Output } from '../../components/Output.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import styles from './Mcp.module.css';
import { ToolChoice } from './ToolChoice.tsx';

function TestResult({ result: { failure, tools, withdrawn } }: { result: McpTest }): ReactNode {
  const text = useText().mcp;
  return failure ? (
    <Notice tone="danger">
      <p>{text.failures[failure.code]}</p>
      {failure.detail && <Output text={failure.detail} />}
    </Notice>
  ) : (
    <Notice tone="success">
      <p>{text.found(tools.length)}</p>
      {withdrawn.length > 0 && <p>{text.withdrawn(withdrawn.join(', '))}</p>}
    </Notice>
  );
}

function toggled(names: string[], name: string, isOn: boolean): string[] {
  return [...names.filter((each) => each !== name), ...(isOn ? [name] : [])];
}

interface ToolsDialogProps {
  server: McpServer;
  projects: Project[];
  onClose: () => void;
}

/** It holds only the admin's changes. The rest follows the server, which a test may change meanwhile. */
export function ToolsDialog({ server, projects, onClose }: ToolsDialogProps): ReactNode {
  const { mcp: text, common } = useText();
  const params = { serverId: server.id };
  const [projectId, setProjectId] = useState(server.projects[0]?.projectId ?? projects[0]?.id);
  const [choices, setChoices] = useState<Record<string, string[]>>({});
  const [marks, setMarks] = useState<string[]>();
  const marked = marks ?? server.tools.filter(({ readOnly }) => readOnly).map(({ name }) => name);
  const stored = server.projects.find((each) => each.projectId === projectId)?.tools;
  const chosen = choices[projectId ?? ''] ?? stored ?? [];
  const isTested = server.testedAt !== null;

  const test = useChange('connections', async () => {
    const result = await api('testMcpServer', { params, body: {} });
    const stands = (name: string): boolean =>
      result.failure !== null ||
      (!result.withdrawn.includes(name) && result.tools.some((tool) => tool.name === name));
    setMarks((names) => names?.filter(stands));
    setChoices((all) =>
      Object.fromEntries(Object.entries(all).map(([id, names]) => [id, names.filter(stands)])),
    );
    return result;
  });
  const save = useChange('connections', () =>
    api('updateMcpServer', {
      params,
      body: {
        readOnlyTools: marks,
        projects: Object.entries(choices).map(([id, tools]) => ({ projectId: id, tools })),
      },
    }),
  );

  return (
    <FormDialog
      title={text.toolsOf(server.name)}
      submitLabel={common.save}
      isIncomplete={!isTested}
      status={save}
      onSubmit={() => save.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <div className={styles.test}>
        <Muted>{isTested ? text.rules : text.testFirst}</Muted>
        <Button autoFocus={!isTested} isPending={test.isPending} onPress={() => test.mutate()}>
          {isTested ? text.testAgain : text.test}
        </Button>
      </div>
      <ProblemNotice error={test.error} />
      {test.data && <TestResult result={test.data} />}
      {isTested && projectId && (
        <Select
          label={text.project}
          options={projects.map(({ id, name }) => ({ value: id, label: name }))}
          value={projectId}
          onChange={setProjectId}
        />
      )}
      {isTested && (
        <div className={styles.tools}>
          {server.tools.map((tool) => (
            <ToolChoice
              key={tool.name}
              tool={tool}
              isChosen={chosen.includes(tool.name)}
              isMarked={marked.includes(tool.name)}
              onChoose={
                projectId === undefined
                  ? undefined
                  : (isOn) =>
                      setChoices({ ...choices, [projectId]: toggled(chosen, tool.name, isOn) })
              }
              onMark={(isOn) => setMarks(toggled(marked, tool.name, isOn))}
            />
          ))}
        </div>
      )}
    </FormDialog>
  );
}
