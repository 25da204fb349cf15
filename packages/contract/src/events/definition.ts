import type { z } from 'zod';

export interface EventDefinition {
  payload: z.ZodType;
  /** Whether only producing work can cause it. A consultative session refuses these. */
  producing: boolean;
  /** Whether a closed session still takes it. */
  whileClosed?: true;
}
