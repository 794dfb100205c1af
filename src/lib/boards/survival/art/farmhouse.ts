import { box, circle, fill, oval, stroke } from '../../svg.ts';
import { DARK_WOOD, INK, inked, lamplight, rod, shade, SUN, WOOD } from './ink.ts';

function litWindow(x: number): string {
  return [
    inked(box(x - 9, 198, 56, 36, 2), '#3f7069'),
    inked(box(x, 196, 38, 40, 3), '#ffd677'),
    fill(box(x + 2, 216, 34, 18), '#ffb14e'),
    stroke(`M${x + 19} 197v38M${x + 1} 216h36`, DARK_WOOD, 2.6),
    inked(box(x - 4, 237, 46, 9, 2), WOOD, 1.6),
    ...[2, 13, 25, 36].map((step, index) =>
      inked(circle(x + step, 236, 4), index % 2 ? '#f6e6c8' : '#ec6f7e', 1.2),
    ),
  ].join('');
}

/** Four courses of scalloped tiles, each wider than the one above. */
const TILES = [0, 1, 2, 3]
  .map((row) => {
    const [left, y, count] = [122 - row * 8, 102 + row * 22, 10 + row];
    const width = (2 * (230 - left)) / count;
    return `M${left} ${y}${`q${width / 2} 11 ${width} 0`.repeat(count)}`;
  })
  .join('');

export const FARMHOUSE = [
  shade('M350 150l70 40 26 92H110z', 0.3),
  inked(box(104, 176, 252, 100), '#f0cf9f', 2.4),
  inked(box(102, 260, 256, 18, 2), '#9b8688'),
  stroke('M130 261v16M160 261v16M190 261v16M272 261v16M302 261v16M332 261v16', INK, 1.3, 0.5),
  stroke('M108 180v78M352 180v78M196 180v78M264 180v78', DARK_WOOD, 5),
  shade('M104 176h252v24H104zM330 200h26v76h-26z', 0.25),
  litWindow(133),
  litWindow(289),
  inked('M208 276v-52a22 22 0 0 1 44 0v52z', '#8c4a30'),
  stroke('M222 206v69M238 206v69', DARK_WOOD, 1.5),
  inked(circle(230, 224, 7), '#ffd677', 1.6),
  fill(circle(245, 248, 2.4), SUN),
  inked(box(200, 274, 60, 10, 3), '#b7a199'),
  inked('M86 186 124 80h212l38 106z', '#bb4f3b', 2.6),
  stroke(TILES, '#87323a', 2.2),
  shade('M306 80h30l38 106h-46z', 0.2),
  stroke('M94 179l33-93', SUN, 3, 0.85),
  rod('M122 80h216', '#d9744d', 6),
  rod('M84 186h292', DARK_WOOD, 4),
  shade('M296 78l16 4 6 34h-24z', 0.3),
  inked(box(268, 64, 28, 50, 2), '#a8908c'),
  inked(box(264, 58, 36, 10, 2), '#c3aaa0'),
  stroke('M269 82h26M269 98h26M280 69v13M286 82v16', INK, 1.2, 0.45),
  inked('M168 164v-30l22-20 22 20v30z', '#f0cf9f'),
  rod('M163 138l27-25 27 25', '#d9744d', 4),
  inked(oval(190, 146, 9, 10), '#ffd677', 1.8),
  lamplight('left-window', 152, 250, 84, 0.4),
  lamplight('right-window', 308, 250, 84, 0.4),
].join('');
