export * from '../index.ts';
export { createJuice, linkStudio, reloadPreset } from './linked-juice.ts';
