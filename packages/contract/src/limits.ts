/** The limits that several modules share. Text is counted in code points unless it says otherwise. */
export const limits = {
  bodyBytes: 1024 * 1024,
  messageCharacters: 50_000,
  /** Keeps the longest reply under `bodyBytes` even when JSON escapes every character. */
  replyCharacters: 150_000,
  toolInputCharacters: 150_000,
  nameGraphemes: 80,
  nameCodePoints: 1000,
  pathCharacters: 2000,
  fileBytes: 2 * 1024 * 1024,
  pageItems: 200,
  defaultPageItems: 50,
  queuedTurns: 20,
  titleCharacters: 200,
  descriptionCharacters: 10_000,
  questionsAtOnce: 8,
  tasksPerPlan: 40,
  openTasks: 200,
  commandCharacters: 10_000,
  allowedCommands: 500,
  allowedHosts: 200,
  setupInputs: 100,
  mcpSecrets: 50,
  mcpToolsPerServer: 500,
  /** OpenAI takes 128 tools, and Rumo has some of its own. */
  mcpToolsPerProject: 100,
  mcpCallSeconds: 120,
  mcpAnswerBytes: 10 * 1024 * 1024,
  commentsPerReview: 100,
  /** Of a file that is edited by hand. At three bytes each, it still fits in a request. */
  editCharacters: 250_000,
  pictureBytes: 10 * 1024 * 1024,
  attachmentBytes: 20 * 1024 * 1024,
  attachmentsPerMessage: 10,
  attachmentNameCharacters: 200,
  unsentAttachmentDays: 7,

  /** On one engine. */
  runsOfAGroup: 16,
  idsAtOnce: 10_000,
  /** All that a command may print, at four bytes a character. */
  logBytes: 200_000_000,
  previewsPerProject: 4,
  previewsInAll: 16,
  previewIdleMinutes: 30,
  previewLogCharacters: 20_000,
  branchCharacters: 255,
  /** GitHub's own limit, which is the lowest. */
  pullRequestCharacters: 65_000,
  queryCharacters: 200,
  referencesPerMessage: 10,
  pinnedSessions: 100,
  passwordMinimum: 8,
  passwordMaximum: 128,
  subscriptionsPerSocket: 100,
  pacedRequestsPerSecond: 500,
  /** These two are for a minute. */
  failedSignIns: 10,
  failedSignInsInAll: 100,
  /** A minute, from one address. A sign-in through the provider takes two. */
  oidcRequests: 200,
  joiningDomains: 100,
} as const;

export const defaultCommandLimits = { memoryMib: 8192, processes: 4096, diskMib: 20_480 };

/** The least leaves room for the sandbox itself and a small command. */
export const commandLimitRanges = {
  memoryMib: [100, 10_000_000],
  processes: [32, 1_000_000],
  diskMib: [10, 100_000_000],
} as const;
