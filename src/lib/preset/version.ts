/** The version of the preset and pack formats that this release reads and writes. */
export const FORMAT_VERSION = 1;
