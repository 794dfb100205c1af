export { analyseCamera, type CameraPath, type CameraPeak, type CameraVerdict } from './camera.ts';
export {
  analyseFlashes,
  createFlashMeter,
  type FlashMeter,
  type FlashOptions,
  type FlashReading,
  type FlashVerdict,
} from './flash/meter.ts';
export { GATES, type GateFinding, type GateId } from './gate.ts';
export { runGates, type GateOptions, type GateReport } from './run-gates.ts';
