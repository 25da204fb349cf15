import { askQuestionsTool } from './ask-questions.ts';
import { editFileTool } from './edit-file.ts';
import { gitBlameTool, gitDiffTool, gitLogTool, gitShowTool } from './git-history.ts';
import { listFilesTool } from './list-files.ts';
import { proposePlanTool } from './propose-plan.ts';
import { readFileTool } from './read-file.ts';
import { runCommandTool, watchCommandTool } from './run-command.ts';
import { searchTool } from './search.ts';
import { submitReviewTool } from './submit-review.ts';
import { writeFileTool } from './write-file.ts';

export const historyTools = {
  git_log: gitLogTool,
  git_show: gitShowTool,
  git_diff: gitDiffTool,
  git_blame: gitBlameTool,
};
export const readTools = {
  list_files: listFilesTool,
  read_file: readFileTool,
  search: searchTool,
  ...historyTools,
};
export const askingTools = { ask_questions: askQuestionsTool };
export const planningTools = { propose_plan: proposePlanTool };
export const reviewTools = { submit_review: submitReviewTool };
export const devTools = {
  edit_file: editFileTool,
  write_file: writeFileTool,
  run_command: runCommandTool,
  watch_command: watchCommandTool,
};
