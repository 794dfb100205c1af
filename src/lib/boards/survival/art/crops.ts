import { box, fill, moved, oval, stroke } from '../../svg.ts';
import type { CropStage } from '../scene.ts';
import { inked, shade, shadow, SUN } from './ink.ts';

function leaf(x: number, y: number, angleDeg: number, size: number, paint: string): string {
  const body =
    inked('M0 0q-9-8 0-22 9 14 0 22z', paint, 1.7 / size) + stroke('M0-2v-13', '#d6ec8a', 1 / size, 0.7);
  return `<g transform="translate(${x} ${y}) rotate(${angleDeg}) scale(${size})">${body}</g>`;
}

/** Centred on the origin, 44 px wide. */
export const PUMPKIN = [
  inked(oval(0, 0, 21, 16), '#e2701f'),
  fill(oval(-2, -0.5, 13, 14.5), '#f68e2b'),
  stroke('M-5-14q-9 14 0 28M4-14q9 14 0 28', '#b8501b', 1.4),
  shade('M10-13q11 4 10.5 14T6 15q11-12 4-28z'),
  stroke('M-17-3q1-6 7-9', SUN, 2),
  inked('M-3-13q0-6 3-9l5 2q-3 3-2 7z', '#5f8a3a', 1.6),
].join('');

const PLANTS: Partial<Record<CropStage, string>> = {
  sprout: shadow(37, 50, 10) + leaf(38, 50, -48, 0.7, '#8fcb52') + leaf(38, 50, 38, 0.85, '#a5d95e'),
  leafy:
    shadow(36, 53, 20) +
    [-78, 78, -40, 42, 0]
      .map((angle, index) => leaf(38, 53, angle, 1.15 + index * 0.07, index < 2 ? '#4f9142' : '#6fb24a'))
      .join('') +
    inked(oval(46, 52, 6.5, 5.5), '#c3d35a', 1.6),
  ripe:
    shadow(36, 58, 25) +
    [-72, 70, -32, 34].map((angle) => leaf(38, 44, angle, 1.45, '#4f9142')).join('') +
    moved(38, 45, PUMPKIN),
};

/** In a plot's box of 76 by 76. */
export function plant(stage: CropStage): string {
  return PLANTS[stage] ?? '';
}

export function soil(stage: CropStage): string {
  const bed = box(2, 6, 72, 68, 12);
  if (stage === 'fallow')
    return (
      fill(bed, '#96703f') +
      stroke('M18 30l-2-6m3 6 3-7M52 52l-3-6m4 6 2-7M26 60l1-5M54 24l2-5', '#7f9a45', 2) +
      fill(oval(38, 40, 4, 2.6), '#b99a6b')
    );
  const furrows = (y: number): string =>
    [0, 15, 30, 45].map((row) => `M11 ${y + row}q14-3 27 0t27 0`).join('');
  const isWet = stage !== 'dug';
  return (
    fill(bed, isWet ? '#54322b' : '#74472f') +
    stroke(furrows(20), '#3a2126', 3.4, 0.7) +
    stroke(furrows(16), '#b27a48', 2, isWet ? 0.4 : 0.8)
  );
}
