import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { input: { main: 'src/cli/main.ts', vite: 'src/vite/plugin.ts' } },
  },
});
