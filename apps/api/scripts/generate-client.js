import { execFileSync } from 'node:child_process';

execFileSync('prisma', ['generate', '--no-hints', '--schema', '../../prisma/schema.prisma'], {
  stdio: 'inherit',
  env: {
    ...process.env,
    CHECKPOINT_DISABLE: '1',
    // Prisma downloads its native engine unless this names an existing file. It never runs it here.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  },
});
