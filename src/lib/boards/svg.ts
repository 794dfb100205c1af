/** A document that shows the part of the plane from (0, 0) to (width, height). */
export function picture(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><g stroke-linejoin="round" stroke-linecap="round">${body}</g></svg>`;
}

export type Stops = [offset: number, colour: string, opacity?: number][];

export function gradient(kind: 'linear' | 'radial', id: string, geometry: string, stops: Stops): string {
  const list = stops.map(
    ([offset, colour, opacity = 1]) =>
      `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );
  return `<defs><${kind}Gradient id="${id}" ${geometry}>${list.join('')}</${kind}Gradient></defs>`;
}

export function fill(path: string, paint: string, opacity = 1): string {
  return `<path d="${path}" fill="${paint}" opacity="${opacity}"/>`;
}

export function stroke(path: string, paint: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${width}" opacity="${opacity}"/>`;
}

export function outlined(path: string, paint: string, line: string, width: number): string {
  return `<path d="${path}" fill="${paint}" stroke="${line}" stroke-width="${width}"/>`;
}

export function circle(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function oval(x: number, y: number, across: number, down: number): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const corner = (dx: number, dy: number): string =>
    radius ? `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}` : '';
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function moved(x: number, y: number, body: string, scale = 1): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${body}</g>`;
}

/** As a CSS image, so that each picture's gradient ids stay its own and a copy of its element is cheap. */
export function cssImage(picture: string): string {
  return `url("data:image/svg+xml,${encodeURIComponent(picture)}")`;
}

/** In [0, 1), and always the same for a pair: for strewing grass or stars. */
export function strewn(index: number, stream: number): number {
  const wave = Math.sin(index * 127.1 + stream * 311.7) * 43758.5453;
  return Math.floor((wave - Math.floor(wave)) * 1000) / 1000;
}
