import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
// By its path, so that it is compiled with this file: Node 20 cannot import TypeScript.
import { endpoints } from '../../packages/contract/src/endpoints/index.ts';
import { dashboardBudget } from './dashboard-budget.config.ts';

const routes = Object.entries(endpoints).map(([name, { method, path }]) => [
  name,
  { method, path },
]);

export default defineConfig({
  plugins: [react(), dashboardBudget()],
  define: { ROUTES: Object.fromEntries(routes) },
  server: {
    port: 5173,
    strictPort: true,
    proxy: { '/api': { target: 'http://127.0.0.1:4748', ws: true } },
  },
});
