export const CATEGORIES = ['edit', 'command', 'search', 'read', 'other'] as const;
export type Category = (typeof CATEGORIES)[number];

const WORDS: [Category, RegExp][] = [
  ['edit', /\b(edit|write|patch|replace|create|delete|rename)\b/],
  ['command', /\b(bash|shell|sh|run|exec|execute|command|terminal|test|build)\b/],
  ['search', /\b(search|grep|glob|find|list|ls|query)\b/],
  ['read', /\b(read|view|open|cat|fetch|get)\b/],
];

/** By the words of a tool's name, however they are joined: `MultiEdit`, `read_file`, `web-search`. */
export function categoryOf(tool: string): Category {
  const words = tool.replace(/(?<=[a-z])(?=[A-Z])|[\d_]/g, ' ').toLowerCase();
  return WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'other';
}
