import { stormHalf } from './storms.ts';

stormHalf(0);
