/** Every limit that Rumo enforces on input. Text is counted in code points unless it says otherwise. */
export const limits = {
  bodyBytes: 1024 * 1024,
  messageCharacters: 50_000,
  /** Keeps the longest reply under `bodyBytes` even when JSON escapes every character. */
  replyCharacters: 150_000,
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
  commentsPerReview: 100,
  passwordMinimum: 8,
  passwordMaximum: 128,
  subscriptionsPerSocket: 100,
} as const;
