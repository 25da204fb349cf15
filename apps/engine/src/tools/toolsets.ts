import { askQuestionsTool } from './ask-questions.ts';
import { editFileTool } from './edit-file.ts';
import { gitLogTool } from './git-log.ts';
import { listFilesTool } from './list-files.ts';
import { proposePlanTool } from './propose-plan.ts';
import { readFileTool } from './read-file.ts';
import { runCommandTool } from './run-command.ts';
import { searchTool } from './search.ts';
import { writeFileTool } from './write-file.ts';

export const readTools = {
  list_files: listFilesTool,
  read_file: readFileTool,
  search: searchTool,
  git_log: gitLogTool,
};
export const planningTools = { ask_questions: askQuestionsTool, propose_plan: proposePlanTool };
export const devTools = {
  write_file: writeFileTool,
  edit_file: editFileTool,
  run_command: runCommandTool,
};
