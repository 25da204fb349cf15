import { eventDefinitions, limits } from '@rumo/contract';
import { z } from 'zod';
import { RunWriter } from '../runs/run-writer.ts';
import { defineTool } from './tool.ts';

export const askQuestionsTool = defineTool({
  description: `Put up to ${limits.questionsAtOnce} questions to the person, as a form, when only they can decide. They can always answer in their own words.`,
  input: z.object({
    questions: z.array(
      z.object({
        question: z.string(),
        choices: z.array(z.string()).optional().describe('The likely answers, if there are any'),
        multiple: z.boolean().optional().describe('Whether several choices can be picked'),
      }),
    ),
  }),
  effect: 'show',
  async run(writer: RunWriter, input) {
    await writer.write({
      type: 'questions.asked',
      payload: eventDefinitions['questions.asked'].payload.parse(input),
    });
    return 'The person sees the form. End your turn now; their answers come as the next message.';
  },
});
