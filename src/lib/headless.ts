export type { Camera } from './engine/camera.ts';
export type { PresetFile } from './engine/compile.ts';
export type { Frame } from './engine/frame.ts';
export type { Pose } from './engine/pose.ts';
export type { BoardEvent, RecordingOptions } from './engine/recording.ts';
export type { Settings } from './engine/settings.ts';
export { simulate, type Run } from './engine/simulate.ts';
export type { Values } from './engine/values.ts';
export type { ScenarioInput as Scenario } from './preset/scenario.ts';
