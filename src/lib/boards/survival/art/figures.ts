import { box, circle, fill, moved, oval, stroke } from '../../svg.ts';
import type { Tool } from '../scene.ts';
import { DARK_WOOD, INK, inked, PALE_WOOD, rod, shade, shadow, STEEL, SUN, WOOD } from './ink.ts';

const SKIN = '#f4b98a';

/** Each is held at (54, 59). */
const TOOL_ART: Record<Tool, string> = {
  hoe: rod('M52 76 60 30', PALE_WOOD, 2.6) + inked('M57 27l12 2 1 11-5-1-1-6-8-1z', STEEL, 1.6),
  can:
    rod('M62 67l7-8', '#79b4cf', 2.6) +
    stroke('M50 63q4-10 11 0', INK, 2.2) +
    inked(box(48, 62, 15, 13, 3), '#79b4cf', 1.8) +
    stroke('M51 65v7', '#d5f0fa', 1.6),
  axe: rod('M53 70 59 34', PALE_WOOD, 3) + inked('M55 35l7 1 6-4q4 8-1 16l-6-5-7-1z', STEEL, 1.6),
  hammer: rod('M53 68 58 42', PALE_WOOD, 3) + inked('M51 35l18 3-2 10-18-3z', '#9aa3b5', 1.6),
  sword: inked('M53 53l6-24 5-6 2 8-7 24z', '#e9eff7', 1.6) + rod('M50 53l12 3M55 56l-2 8', '#e0a63c', 2.2),
};

export function farmer(tool: Tool): string {
  return [
    shadow(35, 81, 22),
    inked('M24 68h10v13H22q-1-4 2-5z', DARK_WOOD),
    inked('M36 68h10v8q5 1 4 5H36z', DARK_WOOD),
    rod('M23 50q-6 5-5 12', '#d9543f', 6),
    inked(circle(18, 63, 3.8), SKIN, 1.6),
    inked('M22 52q0-8 13-8t13 8v19q-13 4-26 0z', '#d9543f'),
    inked('M27 46h3v7h10v-7h3l1 12 4 2v11q-13 4-26 0V60l4-2z', '#4672b5', 1.6),
    shade('M41 53h3v5l4 2v11l-7 2z'),
    fill(circle(29.5, 55, 1.4) + circle(40.5, 55, 1.4), SUN),
    stroke('M31 61h8v3q-4 3-8 0z', '#2f4f88', 1.3),
    TOOL_ART[tool],
    rod('M46 50q4 6 7 8', '#d9543f', 6),
    inked(circle(54, 59, 3.8), SKIN, 1.6),
    inked(oval(35, 33, 15, 14), SKIN),
    fill('M20.6 28h9q-1 8-6 11-4-4-3-11z', '#8a4526'),
    shade('M21 27h28l1 4q-14 2-29 0z', 0.25),
    fill(oval(35, 35, 1.8, 2.5) + oval(44, 35, 1.8, 2.5), INK),
    fill(oval(30.5, 39.5, 2.8, 1.7) + oval(46.5, 39.5, 1.8, 1.6), '#ea7f6a', 0.8),
    stroke('M37 41q2.5 2 5 0', INK, 1.3),
    inked(oval(35, 22, 26, 7.5), '#eebd5c'),
    inked('M22 21q0-16 13-16t13 16q-13 5-26 0z', '#f6cf74'),
    fill('M22.8 16q12 4 24.4 0l.2 4.4q-12.4 4.6-24.8 0z', '#c4412f'),
    stroke('M26 12q2-4 7-4.5M12 22q2-2 7-3', '#fff3c9', 1.8),
  ].join('');
}

const ZOMBIE_SHIRTS = ['#7a5aa0', '#4f7f93', '#a0625a'];

export function zombie(index: number): string {
  const [skin, shirt] = ['#93bd7c', ZOMBIE_SHIRTS[index % ZOMBIE_SHIRTS.length]!];
  return [
    shadow(38, 81, 22),
    inked('M29 66h10l-1 15H25q0-4 4-5z', '#474058'),
    inked('M41 66h10l4 14H42q0-3 2-4z', '#3a3449'),
    rod('M32 48 11 46l-3 4', '#78a068', 5.4),
    inked('M27 50q1-8 13-8t13 9l1 19-5-3-4 5-4-4-5 4-3-5-6 3z', shirt),
    shade('M46 44q7 2 7 7l1 19-5-3-3 4z'),
    inked('M43 58l6 1-1 6-6-1z', '#c9a36a', 1.1),
    rod('M37 53 15 56l-3 5', skin, 5.6),
    rod('M40 52l-8 1.5', shirt, 7),
    inked('M18 27q0-16 17-16t17 16q0 10-7 14-3 5-12 5t-11-6q-4-5-4-13z', skin),
    shade('M44 14q8 4 8 13 0 10-7 14-2 4-7 5 10-14 6-32z', 0.2),
    inked('M36 11q9-2 14 6 2 4-1 5-2 3-5 0-5 1-5-4-5-2-3-7z', '#e58ea0', 1.5),
    stroke('M41 15q3 0 3 3M46 16l1 2', '#a84f6b', 1.1),
    inked(circle(25, 28, 4.6), '#fdf6b2', 1.5),
    inked(circle(37, 29.5, 3.4), '#fdf6b2', 1.5),
    fill(circle(23.8, 28.5, 1.4) + circle(36.2, 29.5, 1.1), INK),
    inked('M25 38q6-2 12 1-1 4-6 3.5T25 38z', '#4a2236', 1.3),
    fill('M28 37.5h2.6v2.6H28zM33 37.8h2.4v2.2H33z', '#fdf6e0'),
    stroke('M24 19l8-2M26.5 16l1 4.5M30 15.2l1 4.5', '#4c6e4a', 1.1),
    stroke('M20.5 22q2-7 9-8.5', SUN, 1.6, 0.8),
  ].join('');
}

/** In a box of 44 by 36, lying down. */
export const CLEAVER =
  rod('M31 21l9 3', DARK_WOOD, 3.4) +
  inked('M31 16 12 7q-7 1-9 7l26 11z', STEEL, 1.6) +
  stroke('M7 14l20 8', '#ffffff', 1.3) +
  rod('M32 14l-3 13', '#b98a3c', 2);

export function raider(isArmed: boolean): string {
  const leather = '#6e4434';
  return [
    shadow(38, 81, 23),
    inked('M46 42q18 8 20 32l-7-3-4 5-5-5z', '#7d2231'),
    inked('M27 68h11v13H23q0-4 4-5z', '#33283a'),
    inked('M40 68h11v13H38q0-4 2-5z', '#33283a'),
    inked('M24 51q1-8 15-8t15 8l-1 20q-14 4-28 0z', leather),
    stroke('M28 47l22 18', '#3d2626', 3.4),
    inked(box(24, 63, 29, 5), '#33283a', 1.3),
    inked(box(34, 62, 7, 7, 1), '#e0a63c', 1.3),
    rod('M52 52q5 5 3 12', '#dc9c74', 6),
    inked('M45 49l3-10 4 4 6-5 1 7q3 4 1 9-9 0-15-5z', '#8f98ab', 1.6),
    isArmed ? `<g transform="rotate(52 19 60)">${moved(-17, 37, CLEAVER)}</g>` : '',
    rod('M27 52l-7 7', '#dc9c74', 6),
    inked(circle(19, 60, 4), '#dc9c74', 1.6),
    inked(oval(37, 31, 15, 14), '#dc9c74'),
    inked('M22 34q15 3 30-1-1 9-8 12l-10 7-6-8q-6-3-6-10z', '#c4363c', 1.8),
    inked('M24 19q-10-2-9-14 5 7 13 7zM50 19q10-2 9-14-5 7-13 7z', '#f1e3c4', 1.6),
    inked('M21 26q0-17 16-17t16 17q-16-3-32 0z', '#7c869b'),
    shade('M43 10q10 3 10 16l-8-1.2q2-8-2-14.8z'),
    stroke('M37 10v13', '#4d556b', 2.4),
    fill(oval(28, 30.5, 1.8, 2.1) + oval(38, 30.5, 1.8, 2.1), INK),
    stroke('M24.5 27l6 2M42 27l-6.5 2', INK, 1.7),
    stroke('M24.5 21q1-7 7-9', SUN, 1.7),
  ].join('');
}

/** In a box of 44 by 36. */
export const LOOT = [
  shadow(20, 30, 15),
  inked('M16 11Q7 19 9 27q2 4 12 4t12-4q2-8-7-16l3-7q-4 3-8 0-3 3-8 0z', PALE_WOOD, 1.8),
  shade('M26 11q9 8 7 16-1 3-7 4 5-9 0-20z'),
  stroke('M15.5 11.5h11', WOOD, 2.6),
  inked(circle(20, 22, 4.4), '#ffd75e', 1.2),
  inked(oval(35, 30, 4.6, 3), '#ffd75e', 1.3),
].join('');
