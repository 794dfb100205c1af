import type { Stage } from '../scene.ts';

export const STAGE_TEXTS: Record<Stage, string> = {
  waiting: 'Waiting for a rival',
  roll: 'Your move',
  opponent: 'Opponent’s move',
  select: 'Select checker',
  'hold-or-go': 'Score!',
  paused: 'Paused',
  'game-over': 'Game over',
};

/** The roles of the small parts that move beside a stage's text: its dots, cursor, gleam, underline or star. */
export function marksOf(stage: Stage): string[] {
  if (stage === 'paused' || stage === 'game-over') return [];
  return stage === 'waiting' ? ['mark-1', 'mark-2', 'mark-3'] : ['mark-1'];
}
