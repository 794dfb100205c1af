export interface Size {
  width: number;
  height: number;
}

/** Of all the windows that fit in a frame, the one in which a mask of ones and zeros has the most ones. */
export function densestWindow(
  mask: Uint8Array,
  frame: Size,
  window: Size,
): { count: number; x: number; y: number } {
  const { width, height } = frame;
  const across = Math.min(window.width, width);
  const down = Math.min(window.height, height);
  const columns = new Int32Array(width);
  const best = { count: 0, x: 0, y: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      columns[x]! += mask[y * width + x]! - (y < down ? 0 : mask[(y - down) * width + x]!);
    if (y < down - 1) continue;
    for (let x = 0, count = 0; x < width; x++) {
      count += columns[x]! - (x < across ? 0 : columns[x - across]!);
      if (x < across - 1 || count <= best.count) continue;
      best.count = count;
      best.x = x - across + 1;
      best.y = y - down + 1;
    }
  }
  return best;
}
