/** `easel.ts` with all that it imports as one self-contained function, so that its text can start a worker. */
declare module 'virtual:easel' {
  export default function easelModule(): typeof import('./easel.ts');
}
