import type { Rectangle } from '../../index.ts';
import { ENEMIES, PLOTS, type Scene } from './scene.ts';

export const WIDTH_PX = 1280;
export const HEIGHT_PX = 720;
export const FIGURE = { width: 72, height: 88 };
export const PLOT = { width: 76, height: 76 };
export const DROP = { width: 44, height: 36 };

const at = (x: number, y: number, width: number, height: number): Rectangle => ({ x, y, width, height });
const figure = (x: number, y: number): Rectangle => ({ x, y, ...FIGURE });

export const PLOT_ROLES = Array.from({ length: PLOTS }, (_, index) => `plot-${index + 1}`);

const FIXED: Record<string, Rectangle> = {
  chimney: at(268, 52, 28, 16),
  tree: at(420, 84, 170, 200),
  site: at(650, 176, 150, 104),
  campfire: at(612, 520, 76, 70),
  barrel: at(1014, 286, 48, 60),
  'zombie-1': figure(920, 352),
  'zombie-2': figure(1096, 214),
  'zombie-3': figure(1100, 524),
  'raider-1': figure(950, 516),
  'raider-2': figure(1128, 366),
  ...Object.fromEntries(
    PLOT_ROLES.map((role, index) => [
      role,
      { x: 128 + 84 * (index % 4), y: 420 + 84 * (index >> 2), ...PLOT },
    ]),
  ),
};

const DROPS: Record<string, Rectangle> = Object.fromEntries(
  ENEMIES.map((name) => [`drop-${name}`, { x: FIXED[name]!.x + 14, y: FIXED[name]!.y + 56, ...DROP }]),
);

const YARD = figure(560, 340);

/** The farmer works from the left of a thing, with their feet on its line. */
export function standingBy(name: string): Rectangle {
  const thing = FIXED[name];
  if (!thing) return YARD;
  const reachPx = name === 'tree' ? 16 : name.startsWith('plot') ? 52 : name === 'site' ? 60 : 78;
  return figure(
    thing.x - reachPx,
    thing.y + thing.height - FIGURE.height + (name.startsWith('plot') ? -8 : 2),
  );
}

export function placeOf(role: string, scene: Pick<Scene, 'by'>): Rectangle | undefined {
  if (role === 'farmer') return standingBy(scene.by);
  if (role.startsWith('by-')) return standingBy(role.slice('by-'.length));
  return Object.hasOwn(FIXED, role) ? FIXED[role] : Object.hasOwn(DROPS, role) ? DROPS[role] : undefined;
}

export function fixedPlace(role: string): Rectangle {
  return FIXED[role] ?? DROPS[role]!;
}
