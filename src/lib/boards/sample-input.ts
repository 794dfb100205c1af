/** Boards keep to the public runtime, and to what this folder offers them. */
export { sampleOf } from '../preset/sample-input.ts';
