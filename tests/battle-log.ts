const TOOLS = ['Read', 'Edit', 'Edit', 'Bash', 'Grep', 'Teleport'];

/** A log of this many events, 20 ms apart: missions of 50 events each, on five camps. Only the last is verified. */
export function longLog(count: number): string {
  const lines = Array.from({ length: count }, (_, index) => {
    const number = Math.floor(index / 50);
    const base = { at: 20 * index, mission: `mission-${number}` };
    if (index === count - 1) return { ...base, type: 'task_verification', ok: true };
    if (index % 50 === 0)
      return { ...base, type: 'mission_start', hero: `agent-${number % 7}`, camp: `area-${number % 5}` };
    if (index % 50 === 49) return { ...base, type: 'mission_end', status: 'done' };
    if (index % 3)
      return { ...base, type: 'tool_use', tool: TOOLS[(index >> 2) % 6], input: { path: `src/${index}.ts` } };
    return { ...base, type: 'tool_result', ok: index % 7 > 0 };
  });
  return lines.map((line) => JSON.stringify(line)).join('\n');
}
