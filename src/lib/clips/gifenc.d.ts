/** Named in full: the default export of its other build is another thing, and each host would pick its own. */
declare module 'gifenc/dist/gifenc.js' {
  interface FrameOptions {
    palette?: number[][];
    /** In ms. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  interface Encoder {
    writeFrame: (indices: Uint8Array, width: number, height: number, options: FrameOptions) => void;
    finish: () => void;
    bytes: () => Uint8Array<ArrayBuffer>;
  }

  const gifenc: {
    GIFEncoder: () => Encoder;
    quantize: (rgba: Uint8Array, colours: number) => number[][];
    nearestColorIndex: (palette: number[][], colour: number[]) => number;
  };
  export default gifenc;
}
