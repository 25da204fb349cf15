import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
// By its path, so that it is compiled with this file: Node 20 cannot import TypeScript.
import { endpoints } from '../../packages/contract/src/endpoints/index.ts';
import { dashboardBudget } from './dashboard-budget.config.ts';

const routes = Object.entries(endpoints).map(([name, { method, path }]) => [
  name,
  { method, path },
]);

const commonParts = /packages\/(ui|contract)\/|lucide|src\/components\/\w+\.tsx/;

export default defineConfig({
  plugins: [react(), dashboardBudget()],
  define: { ROUTES: Object.fromEntries(routes) },
  build: {
    // Left to itself, the bundler makes a file of each part that two pages share, and a session needs over fifty.
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'] },
            { name: 'common', test: commonParts, minShareCount: 3 },
          ],
        },
      },
    },
  },
  server: {
    port: 5173,
    strictPort: true,
    proxy: { '/api': { target: 'http://127.0.0.1:4748', ws: true } },
  },
});
