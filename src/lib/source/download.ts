/** Hands the browser a file to save. */
export function download(fileName: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // A browser that first asks where to save reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
