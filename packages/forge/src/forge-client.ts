import type { Forge, ForgeCheck, ForgeIssue, ForgePullRequest } from '@rumo/contract';

export interface ForgeSettings extends Forge {
  token: string;
}

export interface PullRequestText {
  title: string;
  body: string;
  draft: boolean;
}

/** What a pull request proposes, whoever opened it, without its checks and comments. */
export interface Proposal {
  number: number;
  title: string;
  body: string;
  /** The branch that it is to be merged into. */
  base: string;
}

/** How many of the newest open pull requests are listed. */
export const proposalsListed = 50;

/** One repository on a forge. Each method throws a `ForgeError` when the forge refuses or does not answer. */
export interface ForgeClient {
  /** Throws unless the token can read the repository and its pull requests. */
  verify(): Promise<void>;
  /** The number of the open pull request from this branch of the repository itself, if there is one. */
  findPullRequest(branch: string): Promise<number | null>;
  openPullRequest(request: PullRequestText & { branch: string; base: string }): Promise<number>;
  /** What is not given stays as it is on the forge. */
  updatePullRequest(number: number, changes: Partial<PullRequestText>): Promise<void>;
  readPullRequest(number: number): Promise<ForgePullRequest>;
  readProposal(number: number): Promise<Proposal>;
  listProposals(): Promise<Proposal[]>;
  /** The end of what a check's job printed, or `null` where the forge does not give it. */
  readLog(check: ForgeCheck): Promise<string | null>;
  readIssue(number: number): Promise<ForgeIssue>;
}
