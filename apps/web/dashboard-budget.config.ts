import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const maxBytes = 180_000;
const loadedOnDemand =
  /node_modules\/(zod|react-markdown|lowlight)\/|features\/(usage|tasks\/review)\/|locales\/[\w-]+\/index/;

/** Fails the build when the JavaScript that shows the dashboard, in the largest language, is over budget. */
export function dashboardBudget(): Plugin {
  return {
    name: 'dashboard-budget',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const withImports = (chunk: Rolldown.OutputChunk): Rolldown.OutputChunk[] => [
        chunk,
        ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(withImports),
      ];
      const always = chunks.filter(({ isEntry }) => isEntry).flatMap(withImports);
      const early = always
        .flatMap(({ moduleIds }) => moduleIds)
        .find((id) => loadedOnDemand.test(id));
      if (early) this.error(`The dashboard loads ${early}, which should load on demand.`);

      const sizes = chunks
        .filter(({ facadeModuleId }) => facadeModuleId?.includes('/locales/'))
        .map((language) => [...new Set([...always, ...withImports(language)])])
        .map((needed) => needed.reduce((sum, { code }) => sum + gzipSync(code).length, 0));
      if (sizes.length === 0) this.error('No language was found among the chunks.');
      const report = `The dashboard needs ${Math.max(...sizes)} bytes of gzipped JavaScript, of ${maxBytes} allowed.`;
      if (Math.max(...sizes) > maxBytes) this.error(report);
      this.info(report);
    },
  };
}
