export { createJuice } from '../../../dist/index.js';
