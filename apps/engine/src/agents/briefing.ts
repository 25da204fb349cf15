import { excerpt, type Language, type Run, toStorable } from '@rumo/contract';
import { findMissingContent, listCommits, listFiles, type Snapshot } from '@rumo/git';
import type { Briefing, Topics } from '../history/history.ts';
import { describeTask } from '../history/prompts.ts';
import { outlineFiles } from '../tools/list-files.ts';
import { folderOfTopic, guideTopic, readGuides } from './guides.ts';
import { describeForQuestion } from './question-briefing.ts';
import { describeForReview } from './review-briefing.ts';

const maxOutlineLines = 80;
const subjectsShown = 8;

function describeLanguage(language: Language): string {
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
  return `The person uses Rumo in ${name}. Write to them in it, questions and plans included, unless they write in another language themselves. Rumo's own notes to you are always in English.`;
}

function describeCheck({ checkCommand, allowedHosts }: Run['project']): string {
  return [
    checkCommand && `The project's check is: ${checkCommand}`,
    allowedHosts.length > 0 &&
      `Commands reach these hosts without approval: ${allowedHosts.join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

async function describeMissing(snapshot: Snapshot): Promise<string> {
  const { submodules, filters } = await findMissingContent(snapshot);
  return [
    submodules.length > 0 &&
      `These submodules are empty here, and cannot be changed: ${submodules.join(', ')}.`,
    filters.length > 0 &&
      `These git filters do not run here, so leave the files that use them alone: ${filters.join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

async function describeCommitStyle({ clone, commit }: Snapshot): Promise<string> {
  const commits = await listCommits(clone, commit, { limit: subjectsShown });
  // A forge adds the pull request's number when it squashes, and an agent would make one up.
  const subjects = commits.map(
    ({ subject }) => `- ${excerpt(subject.replace(/ \([#!]\d+\)$/, ''), 100)}`,
  );
  return `Write your commit message in the style and the language of the latest ones here:\n${subjects.join('\n')}`;
}

/** A task is a topic, because a summary may come to replace its first prompt. */
async function describeWork(run: Run, snapshot: Snapshot): Promise<Topics> {
  const { agent, project, task } = run;
  if (!task) {
    return {
      commands: agent === 'criativo' ? describeCheck(project) : '',
      ...(await describeForQuestion(run, snapshot)),
    };
  }
  if (agent === 'reviewer') return describeForReview(task, snapshot);
  return {
    commands: describeCheck(project),
    'missing content': await describeMissing(snapshot),
    plan: task.brief && `The plan that your task is part of:\n${task.brief}`,
    task: describeTask(task),
  };
}

export interface Surroundings {
  run: Run;
  snapshot: Snapshot;
  /** The files and folders that the agent will not find. */
  leftOut: string[];
}

/** The topics that the agent has not been told, or that have changed since. An empty text withdraws one. */
export async function findNews(
  { run, snapshot, leftOut }: Surroundings,
  { first, known }: Briefing,
): Promise<Topics> {
  const topics: Topics = {
    language: run.language ? describeLanguage(run.language) : '',
    project: `The project is ${JSON.stringify(run.project.name)}.`,
    date: `Today is ${new Date().toISOString().slice(0, 10)}.`,
    ...(await describeWork(run, snapshot)),
  };
  for (const folder of ['', ...Object.keys(known).flatMap((name) => folderOfTopic(name) ?? [])])
    topics[guideTopic(folder)] = await readGuides(snapshot, folder);
  // The outline is only a first look, which list_files brings up to date.
  if (!first) {
    // A task under review, and a pull request, are read as they are after the change.
    const commit = (run.agent === 'reviewer' ? run.task : run.subject)?.commit ?? snapshot.commit;
    const entries = await listFiles({ ...snapshot, commit });
    const present = entries.filter(
      ({ path }) => !leftOut.some((each) => `${path}/`.startsWith(`${each}/`)),
    );
    topics['files'] = `The files:\n${outlineFiles(present, maxOutlineLines)}`;
    if (run.agent === 'dev') topics['commit style'] = await describeCommitStyle(snapshot);
  }
  const news = Object.entries(topics)
    .map(([name, text]) => [name, toStorable(text)] as const)
    .filter(([name, text]) => text !== (known[name] ?? ''));
  return Object.fromEntries(news);
}
