import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLog } from './log.ts';
import { categoryOf } from './tools.ts';

const sample = readFileSync(new URL('../sample.jsonl', import.meta.url), 'utf8');
const lines = sample.trim().split('\n');
const clean = readLog(sample);

test('every line of the sample is an event, in order of time', () => {
  expect(clean.map(({ at }) => at)).toEqual(lines.map((line) => JSON.parse(line).at).sort((a, b) => a - b));
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${lines.join('\r\n')}`],
  ['CR alone', lines.join('\r')],
  ['blank lines and indentation', `\n  ${lines.join('\n \t\n\t')}\n\n`],
  [
    'capitals and spaces in keys and types',
    sample.replace(/"(\w+)":/g, (_, key) => `" ${key.toUpperCase()}":`).replaceAll('tool_use', 'Tool_Use'),
  ],
  ['numbers and switches in quotes', sample.replace(/:(\d+|true|false)\b/g, ':"$1"')],
  ['full-width letters', sample.replaceAll('Edit', 'Ｅｄｉｔ').replace('fix-login', 'ｆｉｘ-login')],
  ['unknown types', `{"type":"heartbeat"}\n${sample}`],
  ['keys of its own', sample.replaceAll('}', ',"id":7,"path":"/srv/app","input":{"at":"x"}}')],
])('a log with %s reads the same', (_, text) => {
  expect(readLog(text)).toEqual(clean);
});

test('the order of the lines never matters, even within one instant', () => {
  const tied = lines.map((line) => line.replace(/"at":(\d+)/, (_, at) => `"at":${at - (at % 3000)}`));
  const wanted = readLog(tied.join('\n'));
  fc.assert(
    fc.property(fc.shuffledSubarray(tied, { minLength: tied.length }), (shuffled) => {
      expect(readLog(shuffled.join('\n'))).toEqual(wanted);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ['{"at":5,"type":"tool_use","mission":"secret', 'it is not valid JSON'],
  ['["secret"]', 'it must be one event'],
  ['{"at":5,"mission":"secret"}', '"type" is missing'],
  ['{"at":"secret","type":"tool_use","mission":"m","tool":"Read"}', '"at" must be a number of ms'],
  ['{"at":"1.234","type":"tool_use","mission":"m","tool":"Read"}', '"at" must be a number of ms'],
  ['{"at":-1,"type":"tool_use","mission":"m","tool":"Read"}', '"at" must be a number of ms'],
  [
    '{"at":5,"type":"tool_use","mision":"secret","tool":"Read"}',
    '"mission" is missing. Is "mision" meant to be "mission"?',
  ],
  [
    '{"at":5,"type":"mission_start","mission":"m","hero":"h","cmap":"secret"}',
    '"camp" is missing. Is "cmap" meant to be "camp"?',
  ],
  [
    '{"at":5,"type":"mission_end","mission":"m","status":"secret"}',
    '"status" must be "done", "failed" or "cancelled"',
  ],
  ['{"at":5,"type":"task_verification","ok":true}', 'a verification must name a "mission" or a "plan"'],
])('the broken line %s is named by its number, and its values are not shown', (line, cause) => {
  const read = () => readLog(`${lines[0]}\r\n\r\n${line}\r\n`);
  expect(read).toThrow(`Line 3: ${cause}`);
  expect(read).not.toThrow('secret');
});

test("a log's own key that looks a little like an optional one is left alone", () => {
  const line =
    '{"at":5,"type":"mission_start","mission":"m","hero":"h","camp":"c","lang":"en","span":1,"pane":2}';
  expect(readLog(line)).toEqual([{ at: 5, type: 'mission_start', mission: 'm', hero: 'h', camp: 'c' }]);
});

test('a log of too many lines is refused', () => {
  expect(() => readLog('\n'.repeat(1_000_001))).toThrow('more than 1,000,000 lines');
});

test.each([
  ['MultiEdit', 'edit'],
  ['write_file', 'edit'],
  ['Bash', 'command'],
  ['run-terminal-cmd', 'command'],
  ['WebSearch', 'search'],
  ['READ_FILE', 'read'],
  ['credit', 'other'],
])('the tool %s is of the category %s', (tool, category) => {
  expect(categoryOf(tool)).toBe(category);
});

test("the manual's example is a log of all five types", () => {
  const manual = readFileSync(new URL('../../../../../docs/boards.md', import.meta.url), 'utf8');
  expect(new Set(readLog(/```jsonl([^`]+)/.exec(manual)![1]!).map(({ type }) => type)).size).toBe(5);
});
