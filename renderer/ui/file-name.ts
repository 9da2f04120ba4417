/** The last part of a path, on any system. */
export function fileNameOf(path: string): string {
  return path.replace(/.*[\\/]/s, '')
}
