import { readFileSync } from 'node:fs';

/** The code blocks of a Markdown file of the repository, in one language. */
export function blocksOf(file, language) {
  const text = readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter(([, one]) => one === language)
    .map(([, , code]) => code);
}
