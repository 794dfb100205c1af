import type { BoardScript } from '../board.ts';

export const GROUND = '#1c2230';
export const TOKEN = '#7f8db0';

const svg = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100" preserveAspectRatio="none">${body}</svg>`;

const script: BoardScript = {
  standIn: (_scenario, run) => ({
    ground: svg(`<rect width="100" height="100" fill="${GROUND}"/>`),
    pieces: Object.entries(run.places).map(([role, { colour = TOKEN, ...place }]) => ({
      ...place,
      role,
      svg: svg(`<rect x="15" y="15" width="70" height="70" rx="18" fill="${colour}"/>`),
    })),
  }),
};

export default script;
