let last = Promise.resolve()

/** Resolves in a task of its own, after those who asked earlier, so that the window can answer between slow steps. */
export function nextTask(): Promise<void> {
  // A timer would be held back for up to a minute while the window is minimised.
  return (last = last.then(() => scheduler.postTask(() => {})))
}
