import { svelte } from '@sveltejs/vite-plugin-svelte';

const pages = ['dom', 'svelte', 'react', 'phaser', 'three'].map((name) => `${name}/index.html`);

export default {
  plugins: [svelte({ configFile: false })],
  build: { rolldownOptions: { input: ['index.html', ...pages] } },
};
