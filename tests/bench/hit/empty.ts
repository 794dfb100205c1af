import { drive } from './drive.ts';

await drive(() => ({ hit() {} }));
