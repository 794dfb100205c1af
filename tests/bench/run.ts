import { readdirSync } from 'node:fs';

// `npm run bench` runs every benchmark in this folder; `npm run bench -- runtime cli` runs those two.
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'run.ts')
  .map((file) => file.slice(0, -3));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`);

for (const name of asked.length ? asked : all) {
  const { run } = await import(`./${name}.ts`);
  if (!run) continue;
  console.log(`\n# ${name}\n`);
  await run();
}
