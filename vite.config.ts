import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [sveltekit()],
  // The studio watches the packs itself; a save must not reload the page.
  server: { host: '127.0.0.1', watch: { ignored: ['**/presets/**', '**/dist/**', '**/build/**'] } },
  build: { reportCompressedSize: false },
});
